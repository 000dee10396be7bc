#include "models/scenario/application_setting.h"

#include "broker/core/contains.h"
#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/scenario/setup_reader.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <algorithm>
#include <array>

namespace lab {

namespace {

std::string canonicalTime(const Field& value) {
    return formatDuration(value.duration());
}

template <Duration ConsumerSpec::* Time>
void setTimeOfAll(Scenario& /*scenario*/, GroupSpec& group, const std::string& value) {
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.*Time = *parseDuration(toText(value));
    }
}

std::string canonicalCount(const Field& value) {
    return std::to_string(value.count(1, limits::kConsumers));
}

void setConsumerCount(Scenario& scenario, GroupSpec& group, const std::string& value) {
    resizeGroup(scenario, group, std::stoul(value));
    trimStartState(scenario.setup);
}

std::string canonicalReaction(const Field& value) {
    return value.oneOf({"crash", "skip"});
}

void setReaction(Scenario& /*scenario*/, GroupSpec& group, const std::string& value) {
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.onError = value == nameOf(OnError::Skip) ? OnError::Skip : OnError::Crash;
    }
}

std::string canonicalCommitMode(const Field& value) {
    const QStringList names = commitModeNames();
    return names[static_cast<qsizetype>(value.choice(names))].toStdString();
}

void setCommitMode(Scenario& /*scenario*/, GroupSpec& group, const std::string& value) {
    for (ConsumerSpec& consumer : group.consumers) {
        consumer.commit = static_cast<CommitMode>(commitModeNames().indexOf(toText(value)));
    }
}

template <std::int32_t TopicSpec::* Count>
void setCountOfTopics(Scenario& scenario, GroupSpec& group, const std::string& value) {
    for (TopicSpec& topic : scenario.setup.topics) {
        if (contains(group.topics, topic.name)) {
            topic.*Count = std::stoi(value);
            topic.replicas.clear();
        }
    }
    trimStartState(scenario.setup);
}

constexpr std::array kApplicationSettings{
    ApplicationSetting{"consumers", canonicalCount, setConsumerCount, "2, 4, 8"},
    ApplicationSetting{"processing-time", canonicalTime, setTimeOfAll<&ConsumerSpec::processingTime>,
                       "1ms, 100ms"},
    ApplicationSetting{"assign-time", canonicalTime, setTimeOfAll<&ConsumerSpec::assignTime>, "0, 1s"},
    ApplicationSetting{"revoke-time", canonicalTime, setTimeOfAll<&ConsumerSpec::revokeTime>, "0, 1s"},
    ApplicationSetting{"on-error", canonicalReaction, setReaction, "crash, skip"},
    ApplicationSetting{"commit", canonicalCommitMode, setCommitMode, "after-processing, before-processing"},
    ApplicationSetting{"partitions", canonicalCount, setCountOfTopics<&TopicSpec::partitions>, "3, 6, 12"},
    ApplicationSetting{"replication-factor", canonicalCount, setCountOfTopics<&TopicSpec::replicationFactor>,
                       "1, 2, 3"},
};

} // namespace

std::span<const ApplicationSetting> ApplicationSetting::all() {
    return kApplicationSettings;
}

const ApplicationSetting* ApplicationSetting::find(std::string_view key) {
    const auto found = std::ranges::find(all(), key, &ApplicationSetting::key);
    return found != all().end() ? &*found : nullptr;
}

} // namespace lab
