#include "models/shell/terminal.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

#include <QCoreApplication>

namespace lab::shell {

namespace {

constexpr std::size_t kMostJobs = 100;
constexpr qsizetype kLongestHistory = 1000;

} // namespace

/// Presents a terminal to the event loop as an application, for one call.
class Terminal::Driver final : public Application {
public:
    Driver(Terminal& terminal, ShellHost& host, Machine& machine)
        : terminal_(terminal), host_(host), machine_(machine) {
        findClients();
    }

    JobContext contextIn(ClientContext& client) const {
        return {host_, client, machine_, terminal_.state_, terminal_.screen_};
    }

    std::size_t clientCount() const override { return clients_.size(); }
    KafkaClient& client(std::size_t index) override { return *clients_[index]; }
    bool hasEnded() const override { return false; }

    void run(ClientContext& context) override {
        terminal_.runJobs(contextIn(context));
        findClients();
    }

private:
    void findClients() {
        clients_.clear();
        for (Job& job : terminal_.jobs_) {
            std::ranges::copy(job.clients(), std::back_inserter(clients_));
        }
    }

    Terminal& terminal_;
    ShellHost& host_;
    Machine& machine_;
    std::vector<KafkaClient*> clients_;
};

void Terminal::type(ShellHost& host, Machine& machine, const QString& text) {
    const QStringList lines = text.isEmpty() ? QStringList{""} : linesIn(QString(text).remove('\r'));
    runAfter(host, machine, [&](const JobContext&) {
        forgetOldOutput();
        typed_.insert(typed_.end(), lines.begin(), lines.end());
    });
}

void Terminal::interrupt(ShellHost& host, Machine& machine) {
    runAfter(host, machine, [this](const JobContext& context) {
        screen_.append({ScreenLine::Kind::Typed, prompt().value_or(QString()) + "^C"});
        typed_.clear();
        waiting_.clear();
        reader_ = {};
        if (Job* job = foreground()) {
            job->signal(context, ProcessSignal::Stop);
        }
    });
}

void Terminal::endInput(ShellHost& host, Machine& machine) {
    runAfter(host, machine, [this](const JobContext&) { typed_.emplace_back(); });
}

void Terminal::handle(ShellHost& host, Machine& machine, Delivery& delivery) {
    Context context = host.contextOn(node_);
    Driver driver(*this, host, machine);
    loop_.deliver(context, driver, delivery);
}

void Terminal::show(ShellHost& host, Machine& machine, const std::vector<ProcessOutput>& output) {
    bool hasNews = false;
    for (const ProcessOutput& item : output) {
        bool isTaken = false;
        for (Job& job : jobs_) {
            isTaken = job.take(item) || isTaken;
        }
        if (!isTaken) {
            hintAtRestart(host.world(), machine, item);
        }
        hasNews = hasNews || isTaken;
    }
    if (hasNews) {
        runAfter(host, machine, [](const JobContext&) {});
    }
}

/// A client that its card has started again belongs to no command any more.
void Terminal::hintAtRestart(const World& world, const Machine& machine, const ProcessOutput& output) {
    const auto* change = std::get_if<event::ProcessChanged>(&output.content);
    if (change != nullptr && change->state == ProcessState::Running &&
        contains(state_.clients, output.node)) {
        screen_.append(
            {ScreenLine::Kind::Hint,
             filled(
                 QCoreApplication::translate(
                     "Shell", "%1 is running outside this terminal. Close it on its card, or with kill %2."),
                 world.names().nodes[output.node], machine.processes.pidOf(output.node, world.cluster()))});
    }
}

void Terminal::signal(ShellHost& host, Machine& machine, Pid pid, ProcessSignal signal) {
    runAfter(host, machine, [&](const JobContext& context) {
        for (Job& job : jobs_) {
            job.signal(context, signal, pid);
        }
    });
}

void Terminal::runAfter(ShellHost& host, Machine& machine,
                        const std::function<void(const JobContext&)>& change) {
    ClientContext context = loop_.contextIn(host.contextOn(node_));
    Driver driver(*this, host, machine);
    change(driver.contextIn(context));
    loop_.run(context, driver);
}

void Terminal::runJobs(const JobContext& context) {
    // Whoever looks after each moment gets to see every line.
    if (std::exchange(lastRunAt_, context.client.now()) != context.client.now()) {
        forgetOldOutput();
    }
    do {
        for (Job& job : jobs_) {
            job.run(context);
        }
        if (const Job* job = foreground(); job != nullptr && job->hasEnded()) {
            hasSucceeded_ = job->hasSucceeded();
        }
        jobs_.remove_if(std::mem_fn(&Job::hasEnded));
        if (std::exchange(state_.wantsClearing, false)) {
            screen_.clear();
        }
        dropInputAfterFlood();
    } while (takeNextInput(context));
}

void Terminal::forgetOldOutput() {
    screen_.trim();
    state_.printedAtOnce = {};
}

/// The shell's own commands take no time, so one line with many of them could otherwise stall the run.
void Terminal::dropInputAfterFlood() {
    constexpr TextSize kFlood{10 * kMostOutput.lines, 5 * kMostOutput.letters};
    if (!hasForeground() && !(waiting_.empty() && typed_.empty()) && state_.printedAtOnce.exceeds(kFlood)) {
        waiting_.clear();
        typed_.clear();
        reader_ = {};
        printFailure(Failure("Rebalance Lab skips the remaining commands, after so much output at once."));
    }
}

bool Terminal::takeNextInput(const JobContext& context) {
    if (!hasForeground() && !waiting_.empty()) {
        Pipeline next = std::move(waiting_.front());
        waiting_.pop_front();
        start(context, std::move(next));
        return true;
    }
    const std::optional<QString> shown = prompt();
    if (!shown || typed_.empty()) {
        return false;
    }

    const std::optional<QString> line = std::move(typed_.front());
    typed_.pop_front();
    if (line) {
        screen_.append({ScreenLine::Kind::Typed, *shown + *line});
    }
    Job* job = foreground();
    if (job != nullptr && line) {
        job->feed(*line);
    } else if (job != nullptr) {
        job->closeInput();
    } else if (line) {
        read(*line);
    } else if (std::exchange(reader_, {}).needsMore()) {
        printFailure(Failure("syntax error: unexpected end of file"));
    }
    return true;
}

void Terminal::read(const QString& line) {
    if (!reader_.needsMore() && !line.trimmed().isEmpty()) {
        state_.history << line;
        state_.history.remove(0, std::max<qsizetype>(state_.history.size() - kLongestHistory, 0));
    }
    try {
        if (std::optional<std::vector<Pipeline>> pipelines = reader_.take(line)) {
            std::ranges::move(*pipelines, std::back_inserter(waiting_));
        }
    } catch (const Failure& failure) {
        printFailure(failure);
    }
}

void Terminal::start(const JobContext& context, Pipeline pipeline) {
    if (pipeline.needsSuccess && !hasSucceeded_) {
        return;
    }
    try {
        if (pipeline.isInBackground && jobs_.size() >= kMostJobs) {
            failForLackOf(filled("more than %1 jobs in a terminal", kMostJobs));
        }
        const Job& job = jobs_.emplace_back(context, std::move(pipeline));
        if (job.isInBackground()) {
            state_.backgroundJobs.push_back(job.lastPid());
            screen_.append(
                {ScreenLine::Kind::Typed, filled("[%1] %2", state_.backgroundJobs.size(), job.lastPid())});
        }
    } catch (const Failure& failure) {
        printFailure(failure);
    }
}

void Terminal::printFailure(const Failure& failure) {
    screen_.append({ScreenLine::Kind::Error, failure.what()});
    hasSucceeded_ = false;
}

std::optional<QString> Terminal::prompt() const {
    if (hasForeground()) {
        return jobs_.back().prompt();
    }
    return reader_.needsMore() ? "> " : kShellPrompt;
}

TerminalView Terminal::view(const World& world) const {
    const auto isSettled = [&world](const Job& job) {
        return job.isSettled(world);
    };
    TerminalView view{.screen = screen_,
                      .ownNode = node_,
                      .prompt = prompt(),
                      .folder = state_.folder,
                      .waitingLines = typed_.size(),
                      .isAtPrompt = isAtPrompt(),
                      .isAnswered = std::ranges::all_of(jobs_, isSettled)};
    if (hasForeground()) {
        view.command = jobs_.back().name();
        view.node = jobs_.back().node();
    }
    return view;
}

} // namespace lab::shell
