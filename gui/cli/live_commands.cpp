#include "gui/cli/live_commands.h"

#include "broker/net/server.h"
#include "gui/cli/interruption.h"
#include "gui/cli/terminal.h"
#include "models/evidence/watch/watch_report.h"
#include "models/evidence/watch/watched_cluster.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/live/client_commands.h"
#include "models/live/live_run.h"
#include "models/report/event_story.h"
#include "models/report/json_report.h"
#include "models/report/story_report.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <iostream>

namespace lab {

namespace {

/// Prints what is new since the last call.
class LivePrinter {
public:
    void tell(const EventLog& events, const Names& names) {
        std::cout << story_.tellNew(events, names).toStdString() << std::flush;
    }

    void tellOutcome(const Snapshot& snapshot) {
        std::cout << story_.finish().toStdString() << '\n' << StoryReport::outcome(snapshot).toStdString();
    }

    /// Prints the new remarks about the cluster on standard error. A cluster that stays out of reach is
    /// reported only once.
    void remark(const Snapshot& snapshot) {
        const QStringList remarks = WatchReport::remarks(snapshot);
        const bool isFresh = !snapshot.isStale();
        const bool wasFresh = std::exchange(isFresh_, isFresh);
        const bool lacksAnswers = !isFresh || snapshot.isPartlyStale();
        if (std::exchange(lacksAnswers_, lacksAnswers) && !lacksAnswers) {
            printError(LiveCommands::tr("The cluster answers again."));
        }
        for (const QString& remark : remarks) {
            if ((isFresh || wasFresh) && !remarks_.contains(remark)) {
                printError(remark);
            }
        }
        remarks_ = remarks;
    }

    /// Reports an overdue answer at once, as a poll of the cluster may wait many seconds for a silent broker.
    void noteDelay(const Snapshot& snapshot) {
        if (!std::exchange(lacksAnswers_, true)) {
            printError(filled(LiveCommands::tr("Stale since %1: a broker's answer is overdue."),
                              snapshot.realCluster->at));
        }
    }

private:
    EventStory story_;
    QStringList remarks_;
    bool isFresh_ = true;
    bool lacksAnswers_ = false;
};

NameFilter filterOf(const std::vector<std::string>& patterns) {
    QStringList texts;
    for (const std::string& pattern : patterns) {
        texts << toText(pattern);
    }
    return NameFilter(texts);
}

} // namespace

void LiveCommands::serve(const ServeOptions& options) {
    const Scenario scenario = SourceFile::read(options.scenario).scenario;
    const std::uint16_t port = ClientCommands::firstPort(
        Field("--port", YamlNode::typed(toText(options.port))), scenario.setup.cluster.brokers);
    const Interruption interruption;
    LiveRun live(scenario, {.end = kStart + scenario.duration, .isStopWanted = Interruption::isRequested});
    // Start the brokers now, so that they listen by the time that their address is printed.
    live.catchUp();
    wire::Server server(live, port);
    QString failure;
    QObject::connect(&server, &wire::Server::failed, [&failure](const QString& cause) { failure = cause; });
    QObject::connect(&server, &wire::Server::portLost, printError);
    printError(filled(tr("accepting clients at %1 for %2; Ctrl+C ends it sooner"),
                      ClientCommands::bootstrap(port, scenario.setup.cluster.brokers), scenario.duration));

    LivePrinter teller;
    interruption.waitUnless([&] {
        if (!options.json) {
            teller.tell(live.world().events(), live.world().names());
        }
        return live.isOver() || !failure.isEmpty();
    });
    server.stop();
    if (options.json) {
        writeJsonReport(std::cout, scenario, live.world());
    } else {
        teller.tellOutcome(*takeSnapshot(live.run()));
    }
    if (!failure.isEmpty()) {
        throw OutputError(filled(tr("the run has stopped early: %1"), failure));
    }
}

void LiveCommands::watch(const WatchOptions& options) {
    const Duration duration = options.duration.empty()
                                  ? limits::kDuration
                                  : Field("--duration", YamlNode::typed(toText(options.duration))).duration();
    if (!options.output.empty()) {
        Files::checkWritable(toText(options.output));
    }
    const Interruption interruption;
    WatchedCluster cluster(targetOf(options));
    QString failure;
    QObject::connect(&cluster, &WatchedCluster::failed,
                     [&failure](const QString& message) { failure = message; });
    QObject::connect(&cluster, &WatchedCluster::noticed, printError);
    LivePrinter teller;
    QObject::connect(&cluster, &WatchedCluster::delayed, [&] { teller.noteDelay(*cluster.latest()); });
    QObject::connect(&cluster, &WatchedCluster::looked, [&] {
        teller.remark(*cluster.latest());
        if (!options.json) {
            teller.tell(cluster.latest()->events, *cluster.latest()->names);
        }
        if (cluster.present() >= kStart + duration) {
            cluster.stop();
        }
    });
    interruption.waitUnless([&] { return !cluster.isOn(); });
    cluster.stop();
    if (!cluster.latest()) {
        throw OutputError(failure.isEmpty() ? tr("interrupted before the cluster had answered") : failure);
    }
    const Snapshot& snapshot = *cluster.latest();
    if (options.json) {
        WatchReport::writeJson(std::cout, snapshot);
    } else {
        teller.tellOutcome(snapshot);
    }
    if (!options.output.empty()) {
        ScenarioFile::save(toText(options.output), WatchReport::toScenario(snapshot).scenario());
    }
}

WatchTarget LiveCommands::targetOf(const WatchOptions& options) {
    WatchTarget target = WatchTarget::of(toText(options.bootstrap), toText(options.commandConfig));
    target.groups = filterOf(options.groups);
    target.topics = filterOf(options.topics);
    for (const QString& warning : target.warnings) {
        printError(filled(tr("warning: %1"), warning));
    }
    return target;
}

} // namespace lab
