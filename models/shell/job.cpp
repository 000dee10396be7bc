#include "models/shell/job.h"

#include "models/shell/hints.h"
#include "models/shell/program/running_tool.h"
#include "models/shell/tool_list.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

constexpr const char* kNullDevice = "/dev/null";
constexpr qsizetype kLongestScreenLine = 100'000;

void closeConnectionsOf(Program& program, ClientContext& context) {
    if (KafkaClient* client = program.client()) {
        client->network().onProcessEnded(context);
    }
}

} // namespace

Job::Job(const JobContext& context, Pipeline pipeline) : pipeline_(std::move(pipeline)) {
    openFiles(context);
    for (Command& command : pipeline_.commands) {
        const Invocation call = invocationOf(command.words, *context.host.world().cluster().kafka);
        Stage& stage = stages_.emplace_back(
            Stage{Cloned<Program>(
                      std::make_unique<RunningTool>(*call.tool, call.arguments, context.terminal.folder)),
                  context.machine.processes.add(call.tool->mainClass, call.arguments.join(' '))});
        if (const std::optional<QStringList> document = std::exchange(command.document, std::nullopt)) {
            stage.streams.input.assign(document->begin(), document->end());
            stage.streams.isInputClosed = true;
        }
    }
}

void Job::openFiles(const JobContext& context) {
    for (Command& command : pipeline_.commands) {
        if (!command.inputFile) {
            continue;
        }
        const std::optional<QString> text =
            context.machine.files.read(absolutePath(context.terminal.folder, *command.inputFile));
        if (!text && command.inputFile != kNullDevice) {
            throw Failure(*command.inputFile + ": No such file or directory");
        }
        command.document = linesIn(text.value_or(QString()));
    }
    if (pipeline_.outputFile && pipeline_.outputFile != kNullDevice) {
        pipeline_.outputFile = absolutePath(context.terminal.folder, *pipeline_.outputFile);
        const std::optional<QString> kept =
            pipeline_.appends ? context.machine.files.read(*pipeline_.outputFile) : std::nullopt;
        context.machine.files.write(*pipeline_.outputFile, kept.value_or(QString()));
    }
}

void Job::run(const JobContext& context) {
    for (std::size_t index = 0; index < stages_.size(); ++index) {
        runStage(context, stages_[index]);
        passOn(context, index);
    }
    for (std::size_t index = stages_.size() - 1; index > 0; --index) {
        checkPipe(context, index);
    }
}

/// Stops the program that writes into a pipe once nobody reads it any more, as after "| head". A program here
/// cannot block, so it is stopped too if the pipe is full.
void Job::checkPipe(const JobContext& context, std::size_t reader) {
    const Stage& writer = stages_[reader - 1];
    if (writer.streams.result || writer.isTerminating) {
        return;
    }
    const Streams& streams = stages_[reader].streams;
    const bool isFull = TextSize::of(streams.input).exceeds(kMostOutput);
    if (isFull) {
        show(context, {ScreenLine::Kind::Error, "Rebalance Lab stops a command whose pipe is full."});
    }
    if (isFull || streams.result) {
        signal(context, ProcessSignal::Stop, writer.pid);
        context.client.wakeAt(context.client.now());
    }
}

void Job::runStage(const JobContext& context, Stage& stage) {
    while (!stage.streams.result && !stage.isFrozen) {
        stage.program->run(stage.contextIn(context));
        std::unique_ptr<Program> successor = stage.program->takeSuccessor();
        if (!successor) {
            break;
        }
        closeConnectionsOf(*stage.program, context.client);
        stage.program = Cloned(std::move(successor));
    }
    if (stage.streams.result && !std::exchange(stage.isCleanedUp, true)) {
        closeConnectionsOf(*stage.program, context.client);
        context.machine.processes.onCommandEnded(stage.pid);
    }
}

void Job::passOn(const JobContext& context, std::size_t index) {
    Streams& from = stages_[index].streams;
    Streams* next = index + 1 < stages_.size() ? &stages_[index + 1].streams : nullptr;
    QString forFile;
    for (ScreenLine& line : std::exchange(from.output, {})) {
        context.terminal.printedAtOnce.add(line.text);
        const bool isOfErrors = line.kind != ScreenLine::Kind::Output && line.kind != ScreenLine::Kind::Hint;
        const bool isRedirected = line.kind == ScreenLine::Kind::Output ||
                                  (isOfErrors && pipeline_.errors == Pipeline::Errors::WithOutput);
        if (isRedirected && next != nullptr) {
            next->input.push_back(std::move(line.text));
        } else if (isRedirected && pipeline_.outputFile) {
            forFile += line.isEnded ? line.text + '\n' : line.text;
        } else if (!isOfErrors || pipeline_.errors != Pipeline::Errors::Dropped) {
            show(context, std::move(line));
        }
    }
    writeToFile(context, forFile);
    if (next != nullptr && next->result) {
        next->input.clear();
    }
    if (next != nullptr && from.result) {
        next->isInputClosed = true;
    }
}

/// A job in the background prints nothing. Its errors become hints, so that it does not fail unnoticed.
void Job::show(const JobContext& context, ScreenLine line) const {
    const bool isError = line.kind == ScreenLine::Kind::Error;
    const QString hint = isError ? Hints::forMessage(line.text) : QString();
    if (isInBackground() && !isError && line.kind != ScreenLine::Kind::Hint) {
        return;
    }
    if (line.text.size() > kLongestScreenLine) {
        line.text = line.text.left(kLongestScreenLine) + "…";
    }
    line.kind = isInBackground() ? ScreenLine::Kind::Hint : line.kind;
    context.screen.append(std::move(line));
    if (!hint.isEmpty()) {
        context.screen.append({ScreenLine::Kind::Hint, hint});
    }
}

void Job::writeToFile(const JobContext& context, const QString& text) {
    if (text.isEmpty() || pipeline_.outputFile == kNullDevice) {
        return;
    }
    TextFiles& files = context.machine.files;
    try {
        files.write(*pipeline_.outputFile, files.read(*pipeline_.outputFile).value_or(QString()) + text);
    } catch (const Failure& error) {
        show(context, {ScreenLine::Kind::Error, error.what()});
        pipeline_.outputFile = kNullDevice;
    }
}

void Job::signal(const JobContext& context, ProcessSignal signal, std::optional<Pid> pid) {
    for (Stage& stage : stages_) {
        if (stage.streams.result || pid.value_or(stage.pid) != stage.pid) {
            continue;
        }
        stage.isFrozen = signal == ProcessSignal::Freeze;
        if (signal == ProcessSignal::Stop || signal == ProcessSignal::Kill) {
            stage.isTerminating = true;
            stage.program->terminate(stage.contextIn(context), signal);
        }
    }
}

bool Job::take(const ProcessOutput& output) {
    const auto owner = std::ranges::find_if(stages_, [&output](const Stage& stage) {
        return !stage.streams.result && stage.program->node() == output.node;
    });
    if (owner != stages_.end()) {
        owner->streams.news.push_back(output);
    }
    return owner != stages_.end();
}

std::optional<QString> Job::prompt() const {
    const Stage& first = stages_.front();
    return first.streams.isInputClosed || first.streams.result || first.isTerminating
               ? std::nullopt
               : first.program->prompt();
}

bool Job::hasEnded() const {
    return std::ranges::all_of(stages_, &Stage::isCleanedUp);
}

bool Job::isSettled(const World& world) const {
    return std::ranges::all_of(stages_, [&world](const Stage& stage) {
        return stage.streams.result || stage.isFrozen || stage.program->isSettled(world);
    });
}

std::optional<Duration> Job::patience() const {
    std::optional<Duration> longest;
    for (const Stage& stage : stages_) {
        longest = std::max(longest, stage.program->patience());
    }
    return longest;
}

QString Job::name() const {
    return toolNameIn(pipeline_.commands.front().words.front());
}

std::optional<NodeId> Job::node() const {
    const auto found =
        std::ranges::find_if(stages_, [](const Stage& stage) { return stage.program->node().has_value(); });
    return found != stages_.end() ? found->program->node() : std::nullopt;
}

std::vector<KafkaClient*> Job::clients() {
    std::vector<KafkaClient*> clients;
    for (Stage& stage : stages_) {
        if (KafkaClient* client = stage.isCleanedUp ? nullptr : stage.program->client()) {
            clients.push_back(client);
        }
    }
    return clients;
}

} // namespace lab::shell
