#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// The short texts that label brokers, replicas and failures, on screen and in exports.
class ClusterCaptions {
    Q_DECLARE_TR_FUNCTIONS(ClusterCaptions)

public:
    /// "up", "killed at 0:20", "fenced"
    static QString activity(const BrokerView& broker);
    /// "controller", "coordinator of test"
    static QStringList roles(const BrokerView& broker);
    /// "leads 19 · imbalance 0 %"
    static QString leadership(const BrokerView& broker);
    static bool isInTrouble(const BrokerView& broker);

    /// "KRaft · truncation by leader epoch"
    static QString mode(const Snapshot& snapshot);
    /// "leader 1 · epoch 1 · AR 0, 1, 2 · ISR 1, 2"
    static QString summary(const PartitionMetadata& partition);
    /// "broker-0: detection 8.1 s · election 0 ms · read again 412 ms · 20 lost"
    static QString phases(const Failure& failure, const Names& names);

    /// The setting that says how long a silent broker keeps its session.
    static const char* sessionSetting(const ClusterConfig& cluster);
};

} // namespace lab
