#pragma once

#include "broker/kafka/config/settings.h"

namespace lab {

/// All that depends on the version of Kafka that is modelled: the defaults and bounds of its settings, and
/// its features. Code asks for a feature here, and never compares versions.
struct KafkaVersion {
    /// Every version that the lab models, oldest first.
    static std::span<const KafkaVersion> all();
    /// A scenario that names no version means this one.
    static const KafkaVersion& oldest() { return all().front(); }
    /// The version to use where there is no scenario, as in the glossary.
    static const KafkaVersion& latest() { return all().back(); }

    const SettingTable& settings(Scope scope) const;

    std::string_view name;
    SettingTable broker;
    SettingTable topic;
    SettingTable producer;
    SettingTable consumer;
    bool hasZooKeeperMode = false;
};

} // namespace lab
