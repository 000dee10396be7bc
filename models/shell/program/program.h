#pragma once

#include "broker/sim/world/shell_host.h"
#include "models/shell/program/machine.h"
#include "models/shell/program/screen.h"
#include "models/shell/program/text_size.h"
#include "models/shell/program/wall_clock.h"

namespace lab::shell {

/// What the commands of one terminal share.
struct TerminalState {
    QString folder = kHomeFolder;
    QStringList history;
    /// The last process of each job that has been put in the background, by its job number less one.
    std::vector<Pid> backgroundJobs;
    /// The producers and consumers that its commands have started.
    std::vector<NodeId> clients;
    bool wantsClearing = false;
    /// What the commands have printed since time last moved, or something was typed.
    TextSize printedAtOnce;
    /// A broker keeps one fetch session for each node, so a terminal has room for only one consumer without a
    /// group.
    bool hasAssignedConsumer = false;
};

/// What goes into a running program, and what comes out.
struct Streams {
    std::deque<QString> input;
    bool isInputClosed = false;
    /// What the program's own node has put out.
    std::vector<ProcessOutput> news;
    std::vector<ScreenLine> output;
    /// If this is set, print() counts the output in it, and throws Failure beyond kMostOutput.
    std::optional<TextSize> limitedOutput;
    /// Set once the program has ended, to whether it has succeeded.
    std::optional<bool> result;
};

/// A program's surroundings during one call.
struct ProgramContext {
    const World& world() const { return host.world(); }
    const Names& names() const { return world().names(); }
    const KafkaVersion& kafka() const { return *world().cluster().kafka; }
    WallClock clock() const { return WallClock(world().cluster()); }

    /// The text may have several lines.
    void print(const QString& text, ScreenLine::Kind kind = ScreenLine::Kind::Output) const;
    void remark(const QString& text) const { print(text, ScreenLine::Kind::Remark); }
    void printError(const QString& text) const { print(text, ScreenLine::Kind::Error); }
    void hint(const QString& text) const { print(text, ScreenLine::Kind::Hint); }
    /// Prints in log4j's layout, with the time first.
    void log(const QString& text, ScreenLine::Kind kind = ScreenLine::Kind::Log) const;
    void exit(bool hasSucceeded) const { streams.result = hasSucceeded; }

    ShellHost& host;
    /// That of the terminal's node.
    ClientContext& client;
    Machine& machine;
    TerminalState& terminal;
    Streams& streams;
    Pid pid;
};

/// A command that runs in a terminal. Like an Application, it never blocks: run() goes as far as it can, and
/// is called again whenever anything has happened.
class Program {
public:
    virtual ~Program() = default;

    virtual std::unique_ptr<Program> clone() const = 0;
    virtual void run(const ProgramContext& context) = 0;
    /// Takes Stop or Kill. Unless it overrides this, a program ends at once.
    virtual void terminate(const ProgramContext& context, ProcessSignal /*signal*/) { context.exit(false); }
    /// The program that is to go on in this one's place, if any.
    virtual std::unique_ptr<Program> takeSuccessor() { return nullptr; }

    /// The client that the program uses on the terminal's node, if any.
    virtual KafkaClient* client() { return nullptr; }
    /// The process whose output the program shows, if any.
    virtual std::optional<NodeId> node() const { return std::nullopt; }
    /// What it shows while it waits for a typed line. Empty if it reads none.
    virtual std::optional<QString> prompt() const { return std::nullopt; }
    /// Whether it has done what it was asked to, though it runs on.
    virtual bool isSettled(const World& /*world*/) const { return false; }
    /// How long to let it run where nobody can press Ctrl+C. Empty if it ends by itself.
    virtual std::optional<Duration> patience() const { return std::nullopt; }

protected:
    Program() = default;
    Program(const Program&) = default;
    Program& operator=(const Program&) = default;
};

/// Gives a program its clone().
template <typename Derived, typename Base = Program>
class CopyableProgram : public Base {
public:
    std::unique_ptr<Program> clone() const override {
        return std::make_unique<Derived>(static_cast<const Derived&>(*this));
    }

private:
    friend Derived;
    using Base::Base;
    CopyableProgram() = default;
    CopyableProgram(const CopyableProgram&) = default;
};

} // namespace lab::shell
