#include "models/scenario/scenario_file.h"

#include "broker/core/contains.h"
#include "broker/sim/world/world.h"
#include "models/io/files.h"
#include "models/scenario/action_reader.h"
#include "models/scenario/limits.h"
#include "models/scenario/part.h"
#include "models/scenario/scenario_writer.h"
#include "models/text/words.h"

#include <QDir>

#include <cmath>

namespace lab {

namespace {

constexpr std::array kExampleTitles{
    QT_TRANSLATE_NOOP("ScenarioFile", "Compaction"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Kill a broker"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Kill a consumer"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Kill the controller in ZooKeeper mode"),
    QT_TRANSLATE_NOOP("ScenarioFile", "KIP-848, where members reconcile one by one"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Lose records with acks=1"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Migrate a running group to KIP-848"),
    QT_TRANSLATE_NOOP("ScenarioFile", "The last replica in sync loses power"),
    QT_TRANSLATE_NOOP("ScenarioFile", "A share group and a poison record"),
    QT_TRANSLATE_NOOP("ScenarioFile", "An open transaction holds a consumer back"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Exactly once, though the processor is killed"),
    QT_TRANSLATE_NOOP("ScenarioFile", "One customer makes a hot partition"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Segments and retention"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Six brokers and a reassignment"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Twelve consumers and two groups"),
    QT_TRANSLATE_NOOP("ScenarioFile", "Two groups and their commits"),
};

/// How long the topic is sure to keep a record.
Duration timeKept(const Setup& setup, const std::string& name) {
    const TopicSpec* listed = findNamed(setup.topics, name);
    const TopicConfig topic = TopicConfig::of(*setup.cluster.kafka, setup.cluster.config,
                                              listed != nullptr ? listed->config : Config());
    return topic.isCompacted || topic.retentionBytes ? Duration::zero()
                                                     : topic.retention.value_or(Duration::max());
}

/// Counts the records of one producer that its topic will hold at the same time.
struct Stream {
    double rate = 0;
    Instant since;
    /// How much more of the producer's running time counts, before retention may start to delete its records.
    Duration budget{};

    double takeUntil(Instant time) {
        const Instant from = std::exchange(since, std::max(since, time));
        const Duration counted = std::min(since - from, budget);
        budget -= counted;
        return rate * toSeconds(counted);
    }
};

/// How many records the run will have to hold. It is a lower bound, so that no scenario is refused that would
/// have fitted. A producer that is ever interrupted counts only until then.
double plannedRecords(const Scenario& scenario) {
    const Instant end = kStart + scenario.duration;
    std::map<std::string, Stream> streams;
    for (const ProducerSpec& producer : scenario.setup.producers) {
        streams[producer.name] = {producer.rate, producer.start, timeKept(scenario.setup, producer.topic)};
    }
    double records = 0;
    for (const auto& [at, action] : scenario.actions) {
        if (at > end) {
            break;
        }
        if (const auto* burst = std::get_if<Produce>(&action)) {
            records += streams[burst->producer].budget > end - at ? static_cast<double>(burst->count) : 0;
        } else if (const auto* change = std::get_if<Reconfigure>(&action);
                   change != nullptr && change->rate) {
            records += streams[change->client].takeUntil(at);
            streams[change->client].rate = *change->rate;
        } else if (const auto* signal = std::get_if<Signal>(&action)) {
            Stream& stream = streams[textOf(signal->target)];
            records += stream.takeUntil(at);
            stream.budget = {};
        }
    }
    for (auto& [name, stream] : streams) {
        records += stream.takeUntil(end);
    }
    return records;
}

bool neverCommits(const ProducerSpec& producer, const Scenario& scenario) {
    const auto endsIt = [&producer](const TimedAction& timed) {
        const auto* end = std::get_if<EndTransaction>(&timed.action);
        return end != nullptr && end->producer == producer.name;
    };
    return producer.rate > 0 && !producer.transaction &&
           transactionalIdIn(*scenario.setup.cluster.kafka, producer.config) &&
           std::ranges::none_of(scenario.actions, endsIt);
}

} // namespace

LoadedScenario ScenarioFile::load(const QString& path) {
    const QString text = Files::readText(path, limits::kFileBytes);
    try {
        return parse(text);
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), path);
    }
}

LoadedScenario ScenarioFile::parse(const QString& text) {
    return read(parseYaml(text));
}

LoadedScenario ScenarioFile::read(const YamlNode& tree) {
    const Field root(tr("the scenario"), tree);
    checkVersion(root);
    const Fields fields(root, {"version", "title", "seed", "duration", "cluster", "topics", "producers",
                               "groups", "actions"});

    LoadedScenario loaded;
    Scenario& scenario = loaded.scenario;
    if (const auto title = fields.find("title"); title && !title->text().trimmed().isEmpty()) {
        scenario.title = title->name();
    }
    const std::optional<Field> duration = fields.find("duration");
    if (duration) {
        scenario.duration = duration->duration();
    }
    Declarations declared;
    scenario.setup = SetupReader(declared, loaded.warnings).read(fields);
    if (const auto actions = fields.find("actions")) {
        scenario.actions = ActionReader(scenario.setup, declared, loaded.warnings).read(*actions);
    }
    for (const ProducerSpec& producer : scenario.setup.producers) {
        if (neverCommits(producer, scenario)) {
            loaded.warnings.push_back({fields.require("producers").node().line,
                                       filled(tr("%1 has a transactional.id, and nothing commits its "
                                                 "records; give it a transaction, as in 2s"),
                                              producer.name)});
        }
    }
    if (const double planned = plannedRecords(scenario); planned > kMaxStoredRecords) {
        const auto records = static_cast<std::int64_t>(std::ceil(planned));
        duration.value_or(root).fail(
            filled(tr("the logs would hold %1 records, which is %2 more than the limit of %3; lower "
                      "the rate, the duration or the retention"),
                   records, records - kMaxStoredRecords, kMaxStoredRecords));
    }
    if (!scenario.actions.empty() && scenario.actions.back().at > kStart + scenario.duration) {
        loaded.warnings.push_back(
            {duration.value_or(root).node().line,
             tr("some actions come after the duration, and happen only in the window")});
    }
    return loaded;
}

void ScenarioFile::save(const QString& path, const Scenario& scenario) {
    Files::write(path, QByteArray::fromStdString(toYaml(validated(scenario))));
}

Scenario ScenarioFile::validated(const Scenario& scenario) {
    const std::string text = toYaml(scenario);
    if (std::ssize(text) > limits::kFileBytes) {
        throw InputError(filled(tr("the scenario's file would be larger than the limit of %1 MiB"),
                                limits::kFileBytes >> 20));
    }
    return parse(toText(text)).scenario;
}

Instant ScenarioFile::endWithActions(const Scenario& scenario) {
    Instant end = kStart + scenario.duration;
    for (const auto& [at, action] : scenario.actions) {
        const auto* restart = std::get_if<RollingRestart>(&action);
        const GroupSpec* group =
            restart != nullptr ? findGroup(scenario.setup, restart->group.value) : nullptr;
        const Duration length = group != nullptr ? restart->lengthFor(group->consumers.size()) : Duration();
        end = std::max(end, at + length + std::chrono::minutes(1));
    }
    return std::min(end, kStart + limits::kDuration);
}

Scenario ScenarioFile::extendedTo(const Scenario& scenario, Instant time) {
    Scenario longer = scenario;
    longer.duration = std::clamp<Duration>(std::chrono::ceil<std::chrono::seconds>(time - kStart),
                                           scenario.duration, limits::kDuration);
    return plannedRecords(longer) > kMaxStoredRecords ? scenario : longer;
}

Action ScenarioFile::parseAction(const Setup& setup, const QString& fields) {
    const QString text = filled("%1actions: [{at: 0s, %2}]\n", toYaml(Scenario{.setup = setup}), fields);
    return parse(text).scenario.actions.front().action;
}

Scenario ScenarioFile::classicExperiment() {
    Scenario scenario = load(":/scenarios/kill-a-consumer.yaml").scenario;
    scenario.actions.clear();
    return scenario;
}

std::map<QString, Scenario> ScenarioFile::examples() {
    std::map<QString, Scenario> examples;
    for (const QFileInfo& file : QDir(":/scenarios").entryInfoList()) {
        examples.emplace(file.completeBaseName(), load(file.filePath()).scenario);
    }
    return examples;
}

QString ScenarioFile::titleOf(const Scenario& scenario) {
    return contains(kExampleTitles, scenario.title) ? tr(scenario.title.c_str()) : toText(scenario.title);
}

void ScenarioFile::checkVersion(const Field& root) {
    if (root.node().kind == YamlNode::Kind::Null) {
        throw InputError({1, tr("the file is empty; a scenario starts with \"version: 1\"")});
    }
    const std::optional<Field> version = Fields::peek(root, "version");
    if (!version) {
        root.fail(tr("the version is missing; a scenario starts with \"version: 1\""));
    }
    if (version->text().toDouble() != kVersion) {
        version->fail(
            filled(tr("this release reads scenario version %1, not \"%2\""), kVersion, version->text()));
    }
}

} // namespace lab
