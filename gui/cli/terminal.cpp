#include "gui/cli/terminal.h"

#include "models/text/words.h"

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lab {

namespace {

constexpr int kStandardInput = 0;
constexpr int kStandardError = 2;
constexpr qint64 kProgressDelayMs = 500;

} // namespace

void printError(const QString& message) {
    std::cerr << "rebalance-lab: " << message.trimmed().toStdString() << '\n';
}

bool isInputFromTerminal() {
    return isatty(kStandardInput) != 0;
}

TerminalProgress::TerminalProgress() : isTerminal_(isatty(kStandardError) != 0) {
    elapsed_.start();
}

void TerminalProgress::operator()(double fraction) {
    const auto percent = static_cast<int>(fraction * 100);
    if (!isTerminal_ || !elapsed_.hasExpired(kProgressDelayMs) || percent == shownPercent_) {
        return;
    }
    shownPercent_ = percent;
    const char* const clearLine = "\r\x1b[K";
    std::cerr << clearLine << (fraction < 1 ? filled(tr("Simulating: %1%"), percent).toStdString() : "")
              << std::flush;
}

} // namespace lab
