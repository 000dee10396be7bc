#pragma once

#include "models/shell/terminals.h"

#include <QCoreApplication>

namespace lab::shell {

/// Types lines into one terminal of a run, and lets each command finish before the next, as `rebalance-lab
/// shell` does. Functions throw InputError at a limit, and WorldFull.
class ShellSession {
    Q_DECLARE_TR_FUNCTIONS(ShellSession)

public:
    using Printer = std::function<void(const ScreenLine& line)>;

    /// Three brokers of the latest Kafka that have never been used.
    static Scenario emptyCluster();

    /// It takes a terminal that the scenario does not use.
    ShellSession(Scenario scenario, Instant start, Printer print);

    /// The lines "^C" and "^D" stand for those keys.
    void take(const QString& line);
    /// Ends a command that still reads its input.
    void finish();

    /// What a user would see in front of the next line.
    QString prompt() const;
    /// The scenario with all that has been typed.
    Scenario scenario() const;
    const World& world() const { return world_; }

private:
    const Terminal* terminal() const { return Terminals::of(world_).find(number_); }
    bool completesCommand(const QString& line);
    void add(Action action);
    void runUntilPrompt();
    void printNewLines();

    Scenario scenario_;
    World world_;
    Printer print_;
    std::int32_t number_;
    std::int64_t printedLines_ = 0;
    /// The lines of one command are held back, so that they become one action.
    CommandReader reader_;
    QString held_;
    std::int64_t heldBytes_ = 0;
};

} // namespace lab::shell
