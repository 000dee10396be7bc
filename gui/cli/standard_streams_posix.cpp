#include "gui/cli/standard_streams.h"

#include <QTextStream>
#include <unistd.h>

namespace lab {

StandardStreams::StandardStreams() = default;

StandardStreams::~StandardStreams() = default;

bool StandardStreams::isInputTyped() {
    return isatty(STDIN_FILENO) != 0;
}

bool StandardStreams::isErrorOnTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool StandardStreams::canPrintErrors() {
    return true;
}

QString StandardStreams::readLine(qsizetype mostCharacters) {
    static QTextStream input(stdin);
    return input.readLine(mostCharacters);
}

} // namespace lab
