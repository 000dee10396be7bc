#include "models/evidence/incident/incident_reader.h"
#include "models/evidence/incident/incident_report.h"
#include "models/evidence/incident/reproduction.h"
#include "models/evidence/paste/import.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/features/terminal/terminal_input.h"
#include "models/io/errors.h"
#include "models/lesson/challenge_reader.h"
#include "models/lesson/lesson_reader.h"
#include "models/run/run.h"
#include "models/run/snapshot.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/yaml_tree.h"
#include "tests/fuzz/targets.h"

namespace lab::test {

namespace {

/// A fuzzer learns from many short runs, and nothing from one that is merely large.
bool isSmall(const Setup& setup) {
    constexpr std::int64_t kMostParts = 150;
    constexpr Offset kRecordsForPart = 200;
    std::int64_t parts = std::int64_t{setup.cluster.brokers} * setup.cluster.brokers;
    const ConfigReader cluster = setup.cluster.reader();
    parts += cluster.integer("offsets.topic.num.partitions") + cluster.integer("num.partitions");
    for (const TopicSpec& topic : setup.topics) {
        parts += topic.partitions;
        for (const Offset end : topic.logEnds) {
            parts += std::min(end / kRecordsForPart, kMostParts);
        }
    }
    for (const GroupSpec& group : setup.groups) {
        parts += std::ssize(group.consumers);
    }
    return parts < kMostParts;
}

bool isLarge(const TimedAction& timed) {
    const auto* burst = std::get_if<Produce>(&timed.action);
    const auto* growth = std::get_if<AddPartitions>(&timed.action);
    return (burst != nullptr && burst->count > 2000) || (growth != nullptr && growth->total > 100);
}

SharedSnapshot runBriefly(const Scenario& scenario) {
    constexpr int kMostSteps = 1500;
    Run run(std::make_shared<const Scenario>(scenario));
    for (int step = 0; step < kMostSteps && run.now() < kStart + scenario.duration &&
                       run.world().ledger().storedRecords() < kMostSteps;
         ++step) {
        run.advanceTo(std::min(run.world().nextActivity(), kStart + scenario.duration));
    }
    return takeSnapshot(run, {});
}

/// Runs a scenario that the reader has accepted. The engine does not validate it again, so it must cope with
/// every such scenario.
void tryOut(const Scenario& scenario) {
    ensure(ScenarioFile::validated(scenario) == scenario, "a save and a load change the scenario");
    if (isSmall(scenario.setup) && std::ranges::none_of(scenario.actions, isLarge)) {
        runBriefly(scenario);
    }
}

} // namespace

void fuzzPaste(std::string_view bytes) {
    std::optional<Import> import;
    try {
        import.emplace(PasteReader::read(QString::fromUtf8(bytes)));
    } catch (const InputError&) {
        return;
    }
    ensure(!import->notes().isEmpty() && !import->json().empty(), "an import says nothing");
    Scenario opening = import->scenario();
    opening.duration = std::chrono::milliseconds(50);
    tryOut(opening);
}

void fuzzIncident(std::string_view bytes) {
    try {
        const Incident incident =
            IncidentReader({{"input", QString::fromUtf8(bytes)}}, [](double /*fraction*/) {}).finish();
        ensure(!IncidentReport::text(incident).isEmpty() && !IncidentReport::json(incident).empty(),
               "an incident says nothing");
        for (const Finding& finding : incident.findings) {
            ensure(std::ranges::all_of(finding.evidence,
                                       [&](const Evidence& place) {
                                           return place.line >= 1 &&
                                                  place.line <= incident.files.front().lines;
                                       }) &&
                       !finding.evidence.empty(),
                   "a finding points at no line");
        }
        Scenario opening = Reproduction(incident, incident.mainGroup()).scenario();
        opening.duration = std::chrono::milliseconds(50);
        opening.actions.clear();
        tryOut(opening);
    } catch (const InputError&) {
        return;
    }
}

void fuzzScenario(std::string_view bytes) {
    Scenario scenario;
    try {
        const YamlNode tree = parseYaml(QString::fromUtf8(bytes));
        if (LessonReader::isLesson(tree)) {
            LessonReader::read(tree);
        } else if (ChallengeReader::isChallenge(tree)) {
            ChallengeReader::read(tree);
            return;
        }
        scenario = ScenarioFile::read(tree).scenario;
    } catch (const InputError&) {
        return;
    }
    tryOut(scenario);
}

void fuzzCommands(std::string_view bytes) {
    static const Scenario cluster = ScenarioFile::read(parseYaml(R"(version: 1
duration: 1m
cluster: {kafka: "4.2", config: {offsets.topic.num.partitions: 1}}
topics: [{name: t, partitions: 2, replication-factor: 2}]
producers: [{name: P, topic: t, rate: 1}]
groups: [{id: g, topics: [t], consumers: [C]}])"))
                                        .scenario;
    const QString text = QString::fromUtf8(bytes);
    Scenario scenario = cluster;
    scenario.actions = {{kStart, TypeText{text.toStdString()}},
                        {kStart + std::chrono::seconds(5), ControlKey{ControlKey::Verb::Interrupt}}};
    SharedSnapshot snapshot;
    try {
        snapshot = runBriefly(ScenarioFile::validated(scenario));
    } catch (const InputError&) {
        return;
    } catch (const WorldFull&) {
        return;
    }
    for (const QString& line : text.split('\n')) {
        ensure(shell::complete(line, completionSourceOf(*snapshot, 1)).line.startsWith(line),
               "a completion takes away from the line");
        fileToEditIn(line);
    }
}

} // namespace lab::test
