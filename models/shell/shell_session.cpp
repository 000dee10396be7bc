#include "models/shell/shell_session.h"

#include "models/io/errors.h"
#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

std::int32_t firstUnusedTerminal(const Scenario& scenario) {
    std::set<std::int32_t> used;
    for (const TimedAction& timed : scenario.actions) {
        used.insert(terminalOf(timed.action).value_or(0));
    }
    std::int32_t number = 1;
    while (used.contains(number) && number < kMaxTerminals) {
        ++number;
    }
    return number;
}

} // namespace

Scenario ShellSession::emptyCluster() {
    return {.duration = std::chrono::seconds(1),
            .setup = {.cluster = {.kafka = &KafkaVersion::latest(), .createsInternalTopicsLate = true}}};
}

ShellSession::ShellSession(Scenario scenario, Instant start, Printer print)
    : scenario_(std::move(scenario)),
      world_(worldOf(scenario_)),
      print_(std::move(print)),
      number_(firstUnusedTerminal(scenario_)) {
    world_.advanceTo(start);
    printedLines_ = terminal() != nullptr ? terminal()->screen().end() : 0;
}

void ShellSession::take(const QString& line) {
    if (line == "^C" || line == "^D") {
        reader_ = {};
        held_.clear();
        heldBytes_ = 0;
        add(ControlKey{line == "^C" ? ControlKey::Verb::Interrupt : ControlKey::Verb::EndOfInput, number_});
        runUntilPrompt();
        return;
    }
    held_ += held_.isEmpty() && !reader_.needsMore() ? line : '\n' + line;
    heldBytes_ += line.toUtf8().size() + 1;
    if (heldBytes_ > limits::kTypedBytes) {
        throw InputError(
            filled(tr("a command is longer than the limit of %1 MiB"), limits::kTypedBytes >> 20));
    }
    if (completesCommand(line)) {
        heldBytes_ = 0;
        add(TypeText{std::exchange(held_, {}).toStdString(), number_});
        runUntilPrompt();
    }
}

void ShellSession::finish() {
    if (!held_.isEmpty()) {
        add(TypeText{held_.toStdString(), number_});
    }
    if (!held_.isEmpty() || (terminal() != nullptr && !terminal()->isAtPrompt())) {
        take("^D");
    }
}

QString ShellSession::prompt() const {
    if (reader_.needsMore()) {
        return "> ";
    }
    return terminal() != nullptr ? terminal()->prompt().value_or(QString()) : kShellPrompt;
}

Scenario ShellSession::scenario() const {
    Scenario grown = scenario_;
    grown.duration =
        std::max<Duration>(grown.duration, std::chrono::ceil<std::chrono::seconds>(world_.now() - kStart));
    return grown;
}

bool ShellSession::completesCommand(const QString& line) {
    try {
        return (terminal() != nullptr && !terminal()->isAtPrompt()) || reader_.take(line).has_value();
    } catch (const Failure&) {
        // The terminal finds the same fault, and prints it.
        return true;
    }
}

void ShellSession::add(Action action) {
    if (std::ssize(scenario_.actions) >= limits::kActions) {
        throw InputError(filled(tr("there are more commands than the limit of %1"), limits::kActions));
    }
    addAction(scenario_, world_.now(), action);
    world_.addAction(std::move(action));
    world_.advanceTo(world_.now());
}

void ShellSession::runUntilPrompt() {
    const Instant start = world_.now();
    std::int64_t interruptions = 0;
    printNewLines();
    while (world_.hasOverdueAction() || !terminal()->prompt()) {
        const std::optional<Duration> patience =
            world_.hasOverdueAction() ? std::nullopt : terminal()->patience();
        const Instant deadline =
            patience ? start + (*patience * (interruptions + 1)) : kStart + limits::kDuration;
        if (world_.now() < deadline) {
            world_.advanceTo(std::min(world_.nextActivity(), deadline));
        } else if (patience && interruptions++ == 0) {
            add(ControlKey{ControlKey::Verb::Interrupt, number_});
        } else {
            throw InputError(tr("a command does not end"));
        }
        printNewLines();
    }
}

void ShellSession::printNewLines() {
    // The scenario's own commands may have had the screen trimmed, if they type into this terminal too.
    printedLines_ = std::max(printedLines_, terminal() != nullptr ? terminal()->screen().firstKept() : 0);
    for (const Terminal* shown = terminal(); shown != nullptr && printedLines_ < shown->screen().end();
         ++printedLines_) {
        print_(shown->screen()[printedLines_]);
    }
}

} // namespace lab::shell
