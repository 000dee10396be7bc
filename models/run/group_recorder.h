#pragma once

#include "broker/sim/world/world.h"
#include "models/run/change_recorder.h"
#include "models/run/group_history.h"

#include <set>

namespace lab {

/// Watches one group of a world and writes its history.
class GroupRecorder {
public:
    GroupRecorder(const GroupSpec& group, const Names& names);

    /// Adds a consumer that is not yet among consumers().
    ConsumerIndex addConsumer(NodeId consumer);
    ConsumerIndex addConsoleConsumer(NodeId consumer, const ConsumerSpec& spec, const Names& names);
    /// Picks up the topics that real clients have brought to the group.
    void onRealActivity(const World& world);
    void onState(const StateSpan& span);
    /// Call it for each event that names the group.
    void onEvent(const World& world, const Event& event) { changes_.onEvent(world, event); }
    void onRead(const World& world, const Ledger::Read& read) {
        history_.reads[read.partition].add(read, world.now(), world.ledger().hiddenIn(read.partition));
    }
    void onTopicDeleted(TopicId topic);
    void onAction(const Names& names, const Action& action);
    void onPartitionsCreated(const World& world);
    /// Call it whenever what the consumer reads may have changed.
    void observeConsumer(const World& world, ConsumerIndex consumer);
    /// Looks again at the consumers that hold partitions which they cannot read. Returns when to do that
    /// next.
    Instant recheckHindered(const World& world);
    /// No event says when a consumer has found a new leader or has returned from a callback, so it has to be
    /// looked at again.
    static Instant nextLookAt(const World& world, NodeId consumer);
    void onProcessed(const Ledger::Read& read) { processedTo_[read.partition] = read.to; }
    void sampleLag(const World& world);
    /// Keeps the samples at multiples of `period`.
    void thinLag(Duration period);

    const GroupId& id() const { return id_; }
    /// A scenario's share group is known as one even before its coordinator has it.
    bool isShare() const { return isShare_; }
    const std::vector<NodeId>& consumers() const { return consumers_; }
    /// Every topic that the group has subscribed to so far.
    std::vector<TopicId> topics() const { return {topics_.begin(), topics_.end()}; }
    const GroupHistory& history() const { return history_; }
    const ChangeRecorder& changes() const { return changes_; }

private:
    /// The offset of the next record that the group has to process. Empty if only its commit tells.
    std::optional<Offset> nextToProcess(const World& world, TopicPartition partition) const;
    void sampleUnprocessed(const World& world, TopicPartition partition, std::int64_t lag,
                           LagSample& sample) const;
    void sampleUnacknowledged(const World& world, TopicPartition partition, std::int64_t lag,
                              LagSample& sample) const;
    void addTopics(const Names& names, const std::vector<std::string>& topics);

    GroupId id_;
    bool isShare_;
    std::vector<NodeId> consumers_;
    std::set<TopicId> topics_;
    /// What each consumer was last seen to read.
    std::vector<Partitions> reading_;
    std::set<ConsumerIndex> hindered_;
    PartitionMap<std::optional<Offset>> processedTo_;
    GroupHistory history_;
    ChangeRecorder changes_;
};

} // namespace lab
