#pragma once

#include "broker/kafka/config/settings.h"

#include <span>
#include <string_view>

namespace lab {

/// All that depends on the version of Kafka that is modelled: the defaults and bounds of its settings, and
/// its features. Code asks for a feature here, and never compares versions.
struct KafkaVersion {
    /// Every version that the lab models, oldest first.
    static std::span<const KafkaVersion> all();
    /// A scenario that names no version means this one.
    static const KafkaVersion& oldest() { return all().front(); }
    /// The version of a new scenario.
    static const KafkaVersion& latest() { return all().back(); }

    const SettingTable& settings(Scope scope) const;

    std::string_view name;
    SettingTable broker;
    SettingTable topic;
    SettingTable producer;
    SettingTable consumer;
    SettingTable group;

    bool hasZooKeeperMode = false;
    /// The controller keeps an ELR for each partition, and lets its ISR become empty (KIP-966).
    bool hasEligibleLeaderReplicas = false;
    /// Classic and KIP-848 members can share a group, which changes its type while it runs.
    bool migratesGroups = false;
    /// Clients that can follow version 2 of the transaction protocol do so (KIP-890).
    bool hasTransactionVersion2 = false;
    /// KIP-932.
    bool hasShareGroups = false;

    /// The controller looks at sessions and at preferred leaders on fixed beats, and not when one is due.
    bool hasPeriodicControllerChecks = false;
    /// A commit that is not replicated in time gets COORDINATOR_NOT_AVAILABLE, and not REQUEST_TIMED_OUT.
    bool hidesCommitTimeouts = false;
    /// A KIP-848 member that must revoke partitions twice running keeps its epoch.
    bool keepsEpochWhileRevoking = false;
    /// Brokers refuse the versions of requests that clients before Kafka 2.1 send (KIP-896).
    bool refusesOldRequestVersions = false;

    /// A KIP-848 member makes its own member id (KIP-1082).
    bool hasClientMadeMemberIds = false;
    /// A consumer sends a broker no fetch while any of that broker's partitions has records in its buffer.
    bool waitsForBufferedRecords = false;
    /// A client refuses to start with settings that it would otherwise ignore, or give up idempotence for.
    bool hasStrictClients = false;
    /// A producer asks its partitioner.class again if the record would start a new batch (KAFKA-9965).
    bool asksPartitionerTwice = false;
    /// If a batch is still too large after it was split to batch.size, the producer halves it (KAFKA-8350).
    bool halvesSplitBatches = false;
    /// The command-line tools have the options of KIP-1147 and the tables of KIP-1099, and have lost what
    /// Kafka 3 had deprecated.
    bool hasReworkedTools = false;
};

} // namespace lab
