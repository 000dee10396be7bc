#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// The short texts that label brokers, replicas and failures, on screen and in exports.
class ClusterCaptions {
    Q_DECLARE_TR_FUNCTIONS(ClusterCaptions)

public:
    /// "up", "dead", "cut off"
    static QString condition(const BrokerCondition& condition);
    /// Like condition(), with more detail: "killed at 0:20".
    static QString activity(const BrokerView& broker);
    /// "controller", "coordinator of test"
    static QStringList roles(const BrokerView& broker, bool isBrief = false);
    /// "leads 19 · imbalance 0%"
    static QString leadership(const BrokerView& broker, bool isBrief = false);
    static bool isInTrouble(const BrokerView& broker);

    /// "ZooKeeper mode: controller on broker 0"
    static QString mode(const Snapshot& snapshot);
    /// "2 offline · 909 under-replicated: first-0, first-3…"; empty if there are none.
    static QString partitionsInTrouble(const Snapshot& snapshot);
    static QString truncation(const Snapshot& snapshot);
    /// "leader", "OSR", "cut 45→40"
    static QString role(const PartitionMetadata& partition, const ReplicaView& replica);
    /// "leader 1 · epoch 1 · AR 0, 1, 2 · ISR 1, 2"
    static QString summary(const PartitionMetadata& partition);
    /// "broker-0: detection 8.1 s · election 0 ms · first read 412 ms later · 20 lost"
    static QString phases(const Failure& failure, const Names& names);

    /// The setting that says how long a silent broker keeps its session.
    static const char* sessionSetting(const ClusterConfig& cluster);
};

} // namespace lab
