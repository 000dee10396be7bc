#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace lab::shell {

struct Command {
    QStringList words;
    /// Its standard input is this file, or else these lines.
    std::optional<QString> inputFile;
    std::optional<QStringList> document;
    /// The line that ends its here-document. Empty once that has been read, or if there is none.
    std::optional<QString> delimiter;
};

/// Commands that "|" joins.
struct Pipeline {
    enum class Errors {
        ToScreen,
        WithOutput,
        Dropped,
    };

    std::vector<Command> commands;
    std::optional<QString> outputFile;
    bool appends = false;
    Errors errors = Errors::ToScreen;
    bool isInBackground = false;
    /// It follows "&&".
    bool needsSuccess = false;
};

/// Collects typed lines until they make whole commands. It knows a small part of a POSIX shell's language:
/// quotes, backslashes, comments, "|", "&", ";", "&&", redirections and here-documents. "$" is an ordinary
/// letter.
class CommandReader {
public:
    /// Returns nothing while more lines are needed. Throws Failure, and then starts afresh.
    std::optional<std::vector<Pipeline>> take(const QString& line);
    bool needsMore() const { return !unfinished_.isEmpty() || !parsed_.empty(); }

private:
    std::optional<std::vector<Pipeline>> takeUnguarded(const QString& line);
    Command* awaitingDocument();

    /// The lines so far of a command that ends inside quotes, or in a backslash.
    QString unfinished_;
    /// The commands whose here-documents are being read.
    std::vector<Pipeline> parsed_;
    qsizetype documentSize_ = 0;
};

} // namespace lab::shell
