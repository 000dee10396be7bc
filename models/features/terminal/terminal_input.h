#pragma once

#include "models/run/snapshot.h"
#include "models/shell/completion.h"

namespace lab {

// What a terminal in the window needs to know while a line is being typed.

/// The terminal as the snapshot has it, or else a new one.
const shell::TerminalView& terminalIn(const Snapshot& snapshot, std::int32_t number);

/// The result refers to the snapshot.
shell::CompletionSource completionSourceOf(const Snapshot& snapshot, std::int32_t terminal);

/// The one-line commands that were typed into any terminal up to now, oldest first, and each only once.
QStringList typedHistory(const Snapshot& snapshot);

/// The file that the line would open in an editor, as "vi plan.json" does.
std::optional<QString> fileToEditIn(const QString& line);

/// The command that gives the file this text.
QString commandToWrite(const QString& file, const QString& text);

} // namespace lab
