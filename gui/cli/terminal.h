#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>

namespace lab {

/// Prints one line on standard error, after the program's name.
void printError(const QString& message);

/// Shows a percentage on standard error once work has taken a while, and only if that is a terminal.
class TerminalProgress {
    Q_DECLARE_TR_FUNCTIONS(TerminalProgress)

public:
    TerminalProgress();

    void operator()(double fraction);

private:
    bool isTerminal_;
    QElapsedTimer elapsed_;
    int shownPercent_ = -1;
};

} // namespace lab
