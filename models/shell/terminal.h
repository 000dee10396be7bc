#pragma once

#include "broker/sim/applications/event_loop.h"
#include "models/shell/job.h"
#include "models/shell/program/failures.h"
#include "models/shell/terminal_view.h"

#include <functional>
#include <list>

namespace lab::shell {

/// Reads typed lines, and runs their commands one after the other. All its admin clients share one node.
class Terminal {
public:
    explicit Terminal(NodeId node) : node_(node) {}
    Terminal(const Terminal&) = default;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() = default;

    void type(ShellHost& host, Machine& machine, const QString& text);
    void interrupt(ShellHost& host, Machine& machine);
    void endInput(ShellHost& host, Machine& machine);
    void handle(ShellHost& host, Machine& machine, Delivery& delivery);
    void show(ShellHost& host, Machine& machine, const std::vector<ProcessOutput>& output);
    void signal(ShellHost& host, Machine& machine, Pid pid, ProcessSignal signal);

    NodeId node() const { return node_; }
    const Screen& screen() const { return screen_; }
    /// See TerminalView.
    std::optional<QString> prompt() const;
    bool isAtPrompt() const { return !hasForeground() && !reader_.needsMore(); }
    /// That of the job in the foreground; see Program::patience().
    std::optional<Duration> patience() const {
        return hasForeground() ? jobs_.back().patience() : std::nullopt;
    }
    TerminalView view(const World& world) const;

private:
    class Driver;

    /// Calls `change`, and then lets all jobs run.
    void runAfter(ShellHost& host, Machine& machine, const std::function<void(const JobContext&)>& change);
    void runJobs(const JobContext& context);
    void hintAtRestart(const World& world, const Machine& machine, const ProcessOutput& output);
    void forgetOldOutput();
    void dropInputAfterFlood();
    /// Returns whether there was anything to do.
    bool takeNextInput(const JobContext& context);
    void read(const QString& line);
    void start(const JobContext& context, Pipeline pipeline);
    void printFailure(const Failure& failure);
    Job* foreground() { return hasForeground() ? &jobs_.back() : nullptr; }
    bool hasForeground() const { return !jobs_.empty() && !jobs_.back().isInBackground(); }

    NodeId node_;
    EventLoop loop_;
    Screen screen_;
    TerminalState state_;
    /// The lines that have been typed ahead. An empty entry stands for Ctrl+D.
    std::deque<std::optional<QString>> typed_;
    CommandReader reader_;
    std::deque<Pipeline> waiting_;
    /// The job in the foreground, if there is one, is the last.
    std::list<Job> jobs_;
    bool hasSucceeded_ = true;
    Instant lastRunAt_;
};

} // namespace lab::shell
