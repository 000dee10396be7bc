#pragma once

#include "models/evidence/watch/cluster_observation.h"
#include "models/run/snapshot.h"

namespace lab {

/// The names and events of one watched cluster, to which its WatchHistory and all its WatchedGroups write.
struct WatchRecord {
    /// Nobody can see who commits, so this node stands for whoever did.
    static constexpr NodeId kSomeClient{0};

    WatchRecord();

    template <typename Body>
    void report(Body body) {
        events.append({now, std::move(body)});
    }

    /// The client id, with #2, #3... if another member has that name at present.
    NodeId takeName(const std::string& clientId);

    Instant now;
    Names names;
    EventLog events;
    std::set<NodeId> takenNames;
    /// The number of offsets in all commit events so far.
    std::int64_t commitsTold = 0;
};

/// Follows one group of a real cluster from look to look, and writes its history.
class WatchedGroup {
public:
    explicit WatchedGroup(GroupId id) { view_.id = std::move(id); }

    /// For a group that no longer exists, pass an empty `group` without a state.
    void update(WatchRecord& record, const ClusterObservation& seen, const PastedGroup& group,
                const MetadataImage& image);
    const GroupView& view() const { return view_; }

private:
    void updateMembers(WatchRecord& record, const PastedGroup& group);
    ConsumerIndex addConsumer(WatchRecord& record, const PastedMember& member);
    void updateState(WatchRecord& record, const PastedGroup& group);
    void updateOwners(WatchRecord& record, const PastedGroup& group);
    void updateCommits(WatchRecord& record, const PastedGroup& group);
    void updatePartitions(const WatchRecord& record, const ClusterObservation& seen,
                          const MetadataImage& image);
    void updateTargets(const WatchRecord& record, const ClusterObservation& seen);
    void updateHistory(Instant now);

    GroupView view_;
    bool isNew_ = true;
    /// Each member's index among the consumers, by member id.
    std::map<std::string, ConsumerIndex> members_;
    /// Each consumer's partitions, sorted. They are kept through a rebalance, during which a classic
    /// coordinator reports none.
    std::map<ConsumerIndex, Partitions> shares_;
    std::map<TopicPartition, Offset> commits_;
    std::set<TopicId> topics_;
};

} // namespace lab
