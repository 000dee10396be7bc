#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// The arguments of a command with one-letter options, as in "ls -la /data".
struct Arguments {
    /// Throws Failure for a letter that is not among `known`.
    Arguments(const QStringList& words, const QString& known);

    bool has(QChar letter) const { return letters.contains(letter); }

    QString letters;
    QStringList operands;
};

/// The lines of the files, which may be a broker's too. Throws Failure.
QStringList linesOfFiles(const ToolContext& context, const QStringList& names);

} // namespace lab::shell
