#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/scenario/field.h"
#include "models/scenario/name_index.h"

#include <set>

namespace lab {

/// Reads the fields that say how things stand at time 0: dead brokers, leaders, logs, commits and owners.
class StartStateReader {
    Q_DECLARE_TR_FUNCTIONS(StartStateReader)

public:
    /// An instance reads the fields of one group. The topics must have been read already.
    StartStateReader(const Setup& setup, const NameIndex& topics) : setup_(setup), topics_(topics) {}

    static void readCluster(const Fields& fields, ClusterSpec& cluster);
    static void readTopic(const Fields& fields, const ClusterSpec& cluster, TopicSpec& topic);
    void readGroup(const Fields& fields, GroupSpec& group);
    void readConsumer(const Fields& fields, const GroupSpec& group, ConsumerSpec& consumer);

private:
    static Brokers readSomeOf(const Brokers& replicas, const Field& entry, const ClusterSpec& cluster);
    static void readElrs(const Field& list, const ClusterSpec& cluster, TopicSpec& topic);
    static std::vector<Field> forEachPartition(const std::optional<Field>& list, const TopicSpec& topic);
    PartitionName readPartition(const Field& field);
    void checkIdentity(const Field& where, const ConsumerSpec& consumer);

    const Setup& setup_;
    const NameIndex& topics_;
    std::map<std::string, std::int32_t> partitionCounts_;
    std::set<PartitionName> owned_;
    std::set<std::string> memberIds_;
    std::set<std::string> instanceIds_;
};

} // namespace lab
