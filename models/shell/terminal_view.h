#pragma once

#include "broker/core/ids.h"
#include "models/shell/program/screen.h"
#include "models/shell/program/text_files.h"

namespace lab::shell {

inline constexpr const char* kShellPrompt = "$ ";

/// A terminal at one moment, as a view shows it.
struct TerminalView {
    Screen screen;
    /// The node from which its tools send their requests.
    NodeId ownNode;
    /// Empty while a command runs that reads nothing. What is typed then waits its turn.
    std::optional<QString> prompt = kShellPrompt;
    /// The command in the foreground, and the broker or client that it shows.
    QString command;
    std::optional<NodeId> node;
    QString folder = kHomeFolder;
    /// The lines that have been typed, and wait for the prompt.
    std::size_t waitingLines = 0;
    /// The next line starts a new command.
    bool isAtPrompt = true;
    /// All that was typed has had its effect, though a consumer or a producer may run on.
    bool isAnswered = true;
};

} // namespace lab::shell
