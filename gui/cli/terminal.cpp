#include "gui/cli/terminal.h"

#include "gui/cli/standard_streams.h"
#include "models/text/words.h"

#include <iostream>

namespace lab {

namespace {

constexpr qint64 kProgressDelayMs = 500;

} // namespace

void printError(const QString& message) {
    std::cerr << "rebalance-lab: " << message.trimmed().toStdString() << '\n';
}

TerminalProgress::TerminalProgress() : isTerminal_(StandardStreams::isErrorOnTerminal()) {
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
