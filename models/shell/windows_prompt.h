#pragma once

#include <QString>

namespace lab::shell {

/// Rewrites commands that the lab wrote for its own terminal, so that Windows' Command Prompt takes them.
/// A command that has no counterpart there becomes a comment.
QString forCommandPrompt(const QString& commands);

} // namespace lab::shell
