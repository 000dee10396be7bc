#include "models/advice/remedy.h"

#include "models/features/terminal/equivalent_commands.h"
#include "models/scenario/application_setting.h"
#include "models/scenario/edits.h"
#include "models/scenario/part.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <utility>

namespace lab {

namespace {

void changeConsumers(Scenario& scenario, GroupSpec& group, const SettingChange& change) {
    eraseOwnSetting(scenario, group, change.key);
    group.config.erase(change.key);
    if (change.value == SettingChange::kOwnId) {
        for (ConsumerSpec& consumer : group.consumers) {
            consumer.config[change.key] = consumer.name;
        }
        return;
    }
    group.config[change.key] = change.value;
    if (change.key != kGroupProtocolKey) {
        return;
    }
    for (const std::string_view key : kClassicOnlyKeys) {
        group.config.erase(std::string(key));
        eraseOwnSetting(scenario, group, key);
    }
}

bool isReadBy(const GroupSpec& group, const std::string& topic) {
    return contains(group.topics, topic) ||
           std::ranges::any_of(group.consumers, [&](const ConsumerSpec& consumer) {
               return consumer.topics && contains(*consumer.topics, topic);
           });
}

void changeWriters(Setup& setup, const GroupSpec& group, const SettingChange& change) {
    for (ProducerSpec& producer : setup.producers) {
        if (isReadBy(group, producer.topic)) {
            producer.config[change.key] = change.value;
        }
    }
    for (GroupSpec& any : setup.groups) {
        for (ConsumerSpec& consumer : any.consumers) {
            if (consumer.output && isReadBy(group, *consumer.output)) {
                consumer.producerConfig[change.key] = change.value;
            }
        }
    }
}

void applyChange(Scenario& scenario, GroupSpec& group, const SettingChange& change) {
    if (!change.scope) {
        ApplicationSetting::find(change.key)->apply(scenario, group, change.value);
        return;
    }
    switch (*change.scope) {
    case Scope::Consumer:
        changeConsumers(scenario, group, change);
        break;
    case Scope::Producer:
        changeWriters(scenario.setup, group, change);
        break;
    case Scope::Topic:
        for (TopicSpec& topic : scenario.setup.topics) {
            if (isReadBy(group, topic.name)) {
                topic.config[change.key] = change.value;
            }
        }
        break;
    case Scope::Broker:
        scenario.setup.cluster.config[change.key] = change.value;
        break;
    case Scope::Group:
        group.groupConfig[change.key] = change.value;
        break;
    }
}

} // namespace

std::optional<Remedy> Remedy::with(const Remedy& other) const {
    Remedy both = *this;
    for (const SettingChange& change : other.changes) {
        const SettingChange* own = find(change.key);
        if (own != nullptr && *own != change) {
            return std::nullopt;
        }
        if (own == nullptr) {
            both.changes.push_back(change);
        }
    }
    const auto isChanged = [&both](std::string_view key) {
        return both.find(key) != nullptr;
    };
    if (isChanged(kGroupProtocolKey) && std::ranges::any_of(kClassicOnlyKeys, isChanged)) {
        return std::nullopt;
    }
    std::ranges::sort(both.changes, {}, &SettingChange::key);
    return both;
}

Scenario Remedy::appliedTo(Scenario scenario, const GroupId& group) const {
    for (const SettingChange& change : changes) {
        applyChange(scenario, *findGroup(scenario.setup, group.value), change);
    }
    return ScenarioFile::validated(scenario);
}

const SettingChange* Remedy::find(std::string_view key) const {
    const auto found = std::ranges::find(changes, key, &SettingChange::key);
    return found != changes.end() ? &*found : nullptr;
}

std::vector<SettingChange> Remedy::changesIn(std::optional<Scope> scope) const {
    std::vector<SettingChange> own;
    std::ranges::copy_if(changes, std::back_inserter(own),
                         [scope](const SettingChange& change) { return change.scope == scope; });
    return own;
}

QString Remedy::label() const {
    QStringList parts;
    for (const SettingChange& change : changes) {
        parts << (change.value == SettingChange::kOwnId ? filled(tr("%1 (static members)"), change.key)
                                                        : filled("%1=%2", change.key, change.value));
    }
    return parts.isEmpty() ? tr("as it is") : parts.join(", ");
}

QString Remedy::properties() const {
    const std::array<std::pair<std::optional<Scope>, QString>, 6> files{{
        {Scope::Consumer, tr("each consumer")},
        {Scope::Producer, tr("each producer")},
        {Scope::Topic, tr("the topics, with kafka-configs --entity-type topics")},
        {Scope::Group, tr("the group, with kafka-configs --entity-type groups")},
        {Scope::Broker, tr("each broker")},
        {std::nullopt, tr("the application; these are not Kafka's settings")},
    }};
    QStringList lines;
    for (const auto& [scope, heading] : files) {
        Config config;
        for (const SettingChange& change : changesIn(scope)) {
            config[change.key] = change.value;
        }
        if (!config.empty()) {
            lines << "# " + heading;
        }
        for (const auto& [key, value] : javaSettingsOf(config)) {
            lines << filled("%1=%2", key, value);
        }
        if (config.contains(kGroupProtocolKey)) {
            lines << "# " + tr("and none of partition.assignment.strategy, session.timeout.ms and "
                               "heartbeat.interval.ms");
        }
    }
    return lines.join('\n');
}

} // namespace lab
