#pragma once

#include "models/shell/command_reader.h"
#include "models/shell/program/program.h"

namespace lab::shell {

/// What the jobs of one terminal work with during one call.
struct JobContext {
    ShellHost& host;
    ClientContext& client;
    Machine& machine;
    TerminalState& terminal;
    Screen& screen;
};

/// A pipeline that is running. It passes each program's output on to the next, and the last one's to the
/// screen or to a file.
class Job {
public:
    /// Throws Failure if a file cannot be opened.
    Job(const JobContext& context, Pipeline pipeline);

    void run(const JobContext& context);
    /// Signals the process with that pid, or else all of them. Stop stands for both Ctrl+C and a plain kill.
    void signal(const JobContext& context, ProcessSignal signal, std::optional<Pid> pid = std::nullopt);
    /// Returns whether the output is that of one of the job's programs.
    bool take(const ProcessOutput& output);

    /// Empty unless the job reads what is typed.
    std::optional<QString> prompt() const;
    void feed(const QString& line) { stages_.front().streams.input.push_back(line); }
    void closeInput() { stages_.front().streams.isInputClosed = true; }

    bool isInBackground() const { return pipeline_.isInBackground; }
    bool hasEnded() const;
    bool hasSucceeded() const { return stages_.back().streams.result.value_or(false); }
    bool isSettled(const World& world) const;
    std::optional<Duration> patience() const;
    Pid lastPid() const { return stages_.back().pid; }
    /// The name of the first command, without its folder and suffix.
    QString name() const;
    /// The broker or client that the job shows, if any.
    std::optional<NodeId> node() const;
    std::vector<KafkaClient*> clients();

private:
    struct Stage {
        ProgramContext contextIn(const JobContext& job) {
            return {job.host, job.client, job.machine, job.terminal, streams, pid};
        }

        Cloned<Program> program;
        Pid pid;
        Streams streams;
        bool isFrozen = false;
        bool isTerminating = false;
        bool isCleanedUp = false;
    };

    void openFiles(const JobContext& context);
    static void runStage(const JobContext& context, Stage& stage);
    void passOn(const JobContext& context, std::size_t index);
    void checkPipe(const JobContext& context, std::size_t reader);
    void show(const JobContext& context, ScreenLine line) const;
    void writeToFile(const JobContext& context, const QString& text);

    Pipeline pipeline_;
    std::vector<Stage> stages_;
};

} // namespace lab::shell
