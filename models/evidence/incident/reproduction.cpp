#include "models/evidence/incident/reproduction.h"

#include "models/evidence/incident/incident_staging.h"
#include "models/findings/run_findings.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace lab {

namespace {

constexpr double kUsualRate = 10;

/// A log may have any bytes in a name, and a scenario may not.
std::string usableName(const std::string& name) {
    constexpr qsizetype kLongestName = 200;
    static const QRegularExpression unusable(R"([\p{C}()，])");
    const QString text = toText(name).remove(unusable).simplified().left(kLongestName).trimmed();
    return text.isEmpty() ? "unnamed" : text.toStdString();
}

bool isMeantFor(const ClientSettings& settings, const GroupSpec& group) {
    return !settings.group || settings.group == group.id;
}

/// The settings that all the group's consumers have become the group's.
void shareCommonSettings(GroupSpec& group) {
    for (const auto& [key, value] :
         group.consumers.empty() ? Config() : Config(group.consumers.front().config)) {
        const auto hasIt = [&key = key, &value = value](const ConsumerSpec& consumer) {
            return consumer.config.contains(key) && consumer.config.at(key) == value;
        };
        if (key != "group.instance.id" && key != "client.id" && std::ranges::all_of(group.consumers, hasIt)) {
            group.config[key] = value;
            for (ConsumerSpec& consumer : group.consumers) {
                consumer.config.erase(key);
            }
        }
    }
}

} // namespace

Reproduction::Reproduction(const Incident& incident, const LoggedGroup* group) {
    const auto isOfLogs = [&](const Finding& finding) {
        return !incident.toolLines.contains({finding.evidence.front().file, finding.evidence.front().line});
    };
    const bool usesLogs = !incident.import || std::ranges::any_of(incident.findings, isOfLogs);
    std::ranges::copy_if(incident.findings, std::back_inserter(wanted_), [&](const Finding& finding) {
        return isOfLogs(finding) == usesLogs &&
               (!usesLogs || group == nullptr || finding.group == group->id ||
                finding.cause == Cause::UnderReplicated);
    });
    if (usesLogs) {
        buildFromLogs(incident, group);
    } else {
        buildFromToolOutput(incident);
    }
    try {
        scenario_ = ScenarioFile::validated(scenario_);
    } catch (const InputError& error) {
        throw InputError(filled(tr("this cannot be made a scenario: %1"), error.diagnostic().cause));
    }
}

QString Reproduction::verdict(const Progress& progress) const {
    const Findings shown = findingsOf(*snapshotAt(scenario_, kStart + scenario_.duration, progress));
    QStringList same;
    QStringList missing;
    QStringList more;
    for (const Finding& finding : wanted_) {
        (hasCause(shown, finding.cause) ? same : missing) << toText(infoOf(finding.cause).name);
    }
    for (const Finding& finding : shown) {
        if (!hasCause(wanted_, finding.cause)) {
            more << toText(infoOf(finding.cause).name);
        }
    }
    QString text =
        wanted_.empty() && shown.empty() ? tr("Like the input, the run has no finding.") : QString();
    for (auto [causes, pattern] :
         {std::pair(same, tr("The run shows the same finding: %1.")),
          {missing, tr("The run does not show %1. Either the lab cannot stage that from the input, or "
                       "something that was assumed differs from what happened.")},
          {more, tr("The run has a finding that the input lacks: %1.")}}) {
        causes.removeDuplicates();
        text = Words::sentences(text, causes.isEmpty() ? QString() : filled(pattern, Words::list(causes)));
    }
    return text;
}

void Reproduction::buildFromToolOutput(const Incident& incident) {
    scenario_ = incident.import->scenario();
    assumptions_ = incident.import->assumptions();
    for (GroupSpec& group : scenario_.setup.groups) {
        applySettings(incident, group);
    }
    if (!incident.settings.empty()) {
        assumptions_ << tr("The settings that were given take the place of those defaults.");
    }
}

void Reproduction::buildFromLogs(const Incident& incident, const LoggedGroup* logged) {
    const auto named = std::ranges::find_if(
        incident.settings, [](const ClientSettings& settings) { return settings.group.has_value(); });
    const std::optional<GroupId> id = logged != nullptr                  ? logged->id
                                      : named != incident.settings.end() ? named->group
                                                                         : std::nullopt;
    GroupSpec& group =
        scenario_.setup.groups.emplace_back(GroupSpec{{id ? usableName(id->value) : "unnamed-group"}});
    scenario_.title = filled(tr("Group %1, reproduced"), group.id).toStdString();
    chooseVersion(incident, logged);
    addConsumers(incident, logged, group);
    addTopics(incident, logged, group);
    applySettings(incident, group);
    if (logged != nullptr) {
        applyLoggedSettings(*logged, group);
    }
    // What is assumed about the cause matters most, so it comes first.
    QStringList ofCause;
    IncidentStaging staging(scenario_, ofCause);
    staging.stage(wanted_, logged, logged != nullptr ? &incident.historyOf(*logged) : nullptr);
    assumptions_ = ofCause + assumptions_;
    shareCommonSettings(group);
    assumptions_ << tr(
        "Every setting that the input does not give has the Java client's or the broker's default.");
}

void Reproduction::chooseVersion(const Incident& incident, const LoggedGroup* logged) {
    const auto told = std::ranges::find(incident.logs.general, LogMeaning::ClientVersion, &LogEntry::meaning);
    const bool isOld = told != incident.logs.general.end() && told->number < 4 &&
                       (logged == nullptr || logged->type() == GroupType::Classic);
    scenario_.setup.cluster.kafka = isOld ? &KafkaVersion::oldest() : &KafkaVersion::latest();
    assumptions_ << filled(tr("The cluster has 3 brokers of Kafka %1."), scenario_.setup.cluster.kafka->name);
}

void Reproduction::addConsumers(const Incident& incident, const LoggedGroup* logged, GroupSpec& group) {
    std::set<std::string> taken{"producer", "controller", "broker-0", "broker-1", "broker-2"};
    const auto add = [&](const std::string& wanted) -> ConsumerSpec& {
        const std::string name = firstFreeName(
            usableName(wanted), [&](const std::string& candidate) { return taken.insert(candidate).second; });
        return group.consumers.emplace_back(ConsumerSpec{.name = name});
    };
    for (const LoggedMember& member : logged != nullptr ? logged->members : std::vector<LoggedMember>()) {
        ConsumerSpec& consumer = add(member.name);
        if (!member.clientId.empty() && usableName(member.clientId) != consumer.name) {
            consumer.config["client.id"] = usableName(member.clientId);
        }
        if (!member.instanceId.empty()) {
            consumer.config["group.instance.id"] = usableName(member.instanceId);
        }
    }
    if (!group.consumers.empty()) {
        assumptions_ << filled(tr("The group has only the %1 that the lines show."),
                               Words::members(std::ssize(group.consumers)));
        return;
    }
    std::optional<std::int32_t> concurrency;
    for (const ClientSettings& settings : incident.settings) {
        if (settings.concurrency && isMeantFor(settings, group)) {
            concurrency = settings.concurrency;
        }
        if (isMeantFor(settings, group) && !settings.clientId.empty() && !settings.concurrency &&
            !taken.contains(settings.clientId)) {
            add(settings.clientId);
        }
    }
    while (std::ssize(group.consumers) < concurrency.value_or(2)) {
        add("C" + std::to_string(group.consumers.size()));
    }
    assumptions_ << filled(concurrency ? tr("There is one process, with %1.") : tr("The group has %1."),
                           Words::members(std::ssize(group.consumers)));
}

void Reproduction::addTopics(const Incident& incident, const LoggedGroup* logged, GroupSpec& group) {
    std::map<std::string, std::int64_t> counts;
    for (const LogEntry& entry :
         logged != nullptr ? std::span(logged->entries) : std::span<const LogEntry>()) {
        for (const std::string& topic : entry.topics) {
            counts[topic] =
                std::max(counts[topic], entry.meaning == LogMeaning::TopicSize ? *entry.number : 0);
        }
        for (const auto& [topic, partition] : entry.partitions) {
            counts[topic] = std::max<std::int64_t>(counts[topic], partition + 1);
        }
    }
    for (const TopicSpec& topic :
         incident.import ? incident.import->scenario().setup.topics : std::vector<TopicSpec>()) {
        if (counts.contains(topic.name)) {
            counts[topic.name] = std::max<std::int64_t>(counts[topic.name], topic.partitions);
        }
    }
    std::erase_if(counts, [](const auto& entry) { return entry.first.starts_with("__"); });
    if (counts.empty()) {
        counts["unnamed-topic"] = 0;
    }

    QStringList sizes;
    for (const auto& [topic, count] : counts) {
        const auto partitions = static_cast<std::int32_t>(
            std::min(count > 0 ? count : 2 * std::ssize(group.consumers), limits::kPartitions));
        scenario_.setup.topics.push_back({topic, partitions, 3});
        scenario_.setup.producers.push_back(
            {.name = counts.size() == 1 ? "producer" : "producer-" + topic.substr(0, 200),
             .topic = topic,
             .rate = kUsualRate});
        group.topics.push_back(topic);
        sizes << filled(tr("%1 has %2"), topic, Words::partitions(partitions));
    }
    assumptions_ << filled(tr("%1, each with 3 replicas."), sizes.join(tr(", ")));
}

/// Settings with a client id are that client's, and others are everybody's.
void Reproduction::applySettings(const Incident& incident, GroupSpec& group) {
    const KafkaVersion& kafka = *scenario_.setup.cluster.kafka;
    for (const ClientSettings& settings : incident.settings) {
        if (!isMeantFor(settings, group)) {
            continue;
        }
        const auto isOwn = [&](const ConsumerSpec& consumer) {
            return withGroupDefaults(consumer, group).configUnder(kafka).clientId == settings.clientId;
        };
        const bool isOfOne = std::ranges::any_of(group.consumers, isOwn);
        Config config = settings.consumer;
        if (settings.isSpring && config.try_emplace("enable.auto.commit", "false").second) {
            assumptions_ << tr("As is Spring's default, the listener commits after each batch.");
        }
        for (ConsumerSpec& consumer : group.consumers) {
            Config own = config;
            if (const auto instance = own.find("group.instance.id");
                instance != own.end() && !isOfOne && group.consumers.size() > 1) {
                instance->second += "-" + consumer.name;
            }
            consumer.config = !isOfOne          ? overlaid(own, consumer.config)
                              : isOwn(consumer) ? overlaid(consumer.config, own)
                                                : consumer.config;
        }
        for (ProducerSpec& producer : scenario_.setup.producers) {
            producer.config = overlaid(producer.config, settings.producer);
        }
        for (const auto& [key, value] : settings.broker) {
            if (kafka.broker.find(key) != nullptr) {
                scenario_.setup.cluster.config[key] = value;
            }
        }
    }
}

/// The lines themselves show some settings.
void Reproduction::applyLoggedSettings(const LoggedGroup& logged, GroupSpec& group) {
    const bool isConsumerProtocol = logged.type() == GroupType::Consumer;
    Config shown;
    for (const LogEntry& entry : logged.entries) {
        if (const Assignor* strategy = findAssignor(entry.strategy);
            strategy != nullptr && !isConsumerProtocol && strategy->groupType() == GroupType::Classic) {
            shown[std::string(kStrategyKey)] = entry.strategy;
        }
        if (entry.meaning == LogMeaning::LatePoll && entry.number > 0 &&
            entry.number <= std::numeric_limits<std::int32_t>::max()) {
            shown["max.poll.interval.ms"] = std::to_string(*entry.number);
        }
    }
    // The default list of strategies starts with range.
    if (shown.contains(kStrategyKey) && shown.at(std::string(kStrategyKey)) == "range") {
        shown.erase(std::string(kStrategyKey));
    }
    if (isConsumerProtocol) {
        shown.emplace(kGroupProtocolKey, "consumer");
    }
    // A member whose own settings are missing most likely has those of the others.
    const auto known = std::ranges::max_element(
        group.consumers, {}, [](const ConsumerSpec& consumer) { return consumer.config.size(); });
    Config typical = overlaid(shown, known->config);
    std::erase_if(typical, [](const auto& given) {
        return given.first == "client.id" || given.first == "group.instance.id";
    });
    for (std::size_t index = 0; index < group.consumers.size(); ++index) {
        const bool hasOwnLog = index < logged.members.size() && !logged.members[index].sources.empty();
        group.consumers[index].config = overlaid(hasOwnLog ? shown : typical, group.consumers[index].config);
    }
}

} // namespace lab
