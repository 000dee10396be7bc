#pragma once

#include <QString>

namespace lab {

/// Makes the standard streams behave alike on every system, for as long as it exists: they carry UTF-8, a
/// line ends in a bare line feed, and a terminal understands escape sequences.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams();
    Q_DISABLE_COPY_MOVE(StandardStreams)

    /// Whether somebody is typing the standard input.
    static bool isInputTyped();
    static bool isErrorOnTerminal();
    /// False on Windows for a program that was opened from its icon.
    static bool canPrintErrors();
    /// The next line of standard input, cut off after that many characters. Null at the end of the input.
    static QString readLine(qsizetype mostCharacters);
};

} // namespace lab
