#include "models/evidence/watch/watched_group.h"

#include "broker/core/sorted_partitions.h"

namespace lab {

namespace {

/// After this many committed offsets, commits are still shown, but no longer kept as events.
constexpr std::int64_t kMostCommitsTold = 2'000'000;
constexpr std::size_t kMostLagSamples = 2048;

GroupState stateNamed(const std::optional<std::string>& name) {
    for (const GroupState state :
         {GroupState::Empty, GroupState::PreparingRebalance, GroupState::CompletingRebalance,
          GroupState::Stable, GroupState::Reconciling}) {
        if (name == nameOf(state)) {
            return state;
        }
    }
    return GroupState::Dead;
}

} // namespace

WatchRecord::WatchRecord() : names(Names::ofNewCluster()) {
    takenNames.insert(names.nodes.intern("a client"));
}

NodeId WatchRecord::takeName(const std::string& clientId) {
    const NodeId node = names.nodes.intern(firstFreeName(clientId, [this](const std::string& name) {
        const std::optional<NodeId> known = names.nodes.find(name);
        return !known || !takenNames.contains(*known);
    }));
    takenNames.insert(node);
    return node;
}

void WatchedGroup::update(WatchRecord& record, const ClusterObservation& seen, const PastedGroup& group,
                          const MetadataImage& image) {
    for (const std::string& topic : group.topics) {
        topics_.insert(record.names.topics.intern(topic));
    }
    view_.offsetsPartitionCount = image.partitionCount(kOffsetsTopic);
    if (view_.offsetsPartitionCount > 0) {
        view_.offsetsPartition = image.offsetsPartitionOf(view_.id);
    }
    updateMembers(record, group);
    updateState(record, group);
    updateOwners(record, group);
    updateCommits(record, group);
    updatePartitions(record, seen, image);
    updateTargets(record, seen);
    for (const auto& [id, consumer] : members_) {
        view_.consumers[consumer].ownsHiddenPartitions = seen.busyElsewhere.contains({view_.id, id});
    }
    updateHistory(record.now);
    isNew_ = false;
}

void WatchedGroup::updateMembers(WatchRecord& record, const PastedGroup& group) {
    std::erase_if(members_, [&](const auto& entry) {
        if (std::ranges::binary_search(group.members, entry.first, {}, &PastedMember::id)) {
            return false;
        }
        ConsumerView& consumer = view_.consumers[entry.second];
        record.report(event::MemberRemoved{view_.id, consumer.node, RemovalReason::Unseen});
        record.takenNames.erase(consumer.node);
        shares_.erase(entry.second);
        consumer = ConsumerView::ofReal(consumer.spec.name, consumer.node, Origin::Watched);
        return true;
    });
    for (const PastedMember& member : group.members) {
        if (!members_.contains(member.id)) {
            members_[member.id] = addConsumer(record, member);
        }
        ConsumerView& consumer = view_.consumers[members_.at(member.id)];
        consumer.activity = member.partitions ? Activity::Polling : Activity::Joining;
    }
    view_.memberCount = members_.size();
    view_.shortNames = ShortNames(view_.consumerNames());
}

ConsumerIndex WatchedGroup::addConsumer(WatchRecord& record, const PastedMember& member) {
    const NodeId node = record.takeName(member.clientId);
    const ConsumerIndex index = view_.indexOfConsumer(node).value_or(view_.consumers.size());
    if (index == view_.consumers.size()) {
        view_.consumers.push_back(ConsumerView::ofReal(record.names.nodes[node], node, Origin::Watched));
    }
    ConsumerView& consumer = view_.consumers[index];
    consumer.state = ProcessState::Running;
    consumer.stateSince = record.now;
    consumer.isMember = true;
    consumer.memberId = {member.id};
    consumer.config.instanceId = member.instanceId;
    if (!isNew_ || record.now > kStart) {
        record.report(event::MemberJoined{view_.id, node});
    }
    return index;
}

void WatchedGroup::updateState(WatchRecord& record, const PastedGroup& group) {
    view_.type = group.type.value_or(GroupType::Classic);
    view_.generation = kNoGeneration;
    view_.coordinator = group.coordinator ? std::optional(BrokerId{*group.coordinator}) : std::nullopt;
    if (!group.isRebalancing() || group.type == GroupType::Consumer) {
        const std::string name = group.members.empty() ? "" : group.protocol.value_or("");
        view_.strategy = group.type == GroupType::Consumer && !name.empty() ? findRemoteAssignor(name)
                                                                            : findAssignor(name);
        view_.strategyName = view_.strategy != nullptr ? view_.strategy->name : name;
        view_.protocol = view_.strategy != nullptr ? view_.strategy->protocol : RebalanceProtocol::Eager;
    }
    if (group.type == GroupType::Consumer) {
        view_.protocol = RebalanceProtocol::Reconciling;
    }
    if (const GroupState state = stateNamed(group.state); isNew_ || state != view_.state) {
        view_.state = state;
        view_.stateSince = record.now;
        view_.history.states.push_back({record.now, state, kNoGeneration, view_.type});
        record.report(
            event::GroupStateChanged{view_.id, state, kNoGeneration, view_.strategyName, members_.size()});
    }
}

void WatchedGroup::updateOwners(WatchRecord& record, const PastedGroup& group) {
    for (const PastedMember& member : group.members) {
        if (!member.partitions) {
            continue;
        }
        const ConsumerIndex index = members_.at(member.id);
        const Partitions share = record.names.sortedIdsOf(*member.partitions);
        const Partitions before = std::exchange(shares_[index], share);
        for (const auto& [change, partitions] :
             {std::pair(RebalanceCallback::Revoked, without(before, share)),
              {RebalanceCallback::Assigned, without(share, before)}}) {
            if (!partitions.empty() && record.now > kStart) {
                record.report(event::CallbackRan{view_.id, view_.consumers[index].node, change, partitions});
            }
        }
    }
}

void WatchedGroup::updateCommits(WatchRecord& record, const PastedGroup& group) {
    const std::map<TopicPartition, Offset> before = std::exchange(commits_, {});
    event::Committed moved{view_.id, WatchRecord::kSomeClient};
    for (const auto& [name, offset] : group.committed) {
        const TopicPartition partition = record.names.idOf(name);
        commits_[partition] = offset;
        if (!isNew_ && (!before.contains(partition) || before.at(partition) != offset)) {
            moved.offsets.push_back({partition, offset});
        }
    }
    if (!moved.offsets.empty() && record.commitsTold < kMostCommitsTold) {
        record.commitsTold += std::ssize(moved.offsets);
        record.report(std::move(moved));
    }
}

void WatchedGroup::updatePartitions(const WatchRecord& record, const ClusterObservation& seen,
                                    const MetadataImage& image) {
    view_.partitions.clear();
    for (const TopicPartition id : image.partitionsOf({topics_.begin(), topics_.end()})) {
        const PartitionName name = record.names.nameOf(id);
        PartitionView& partition = view_.partitions.emplace_back(PartitionView{id, image.leaderOf(id)});
        partition.logEnd = seen.state.partitions.at(name).logEnd.value_or(0);
        partition.committed = commits_.contains(id) ? std::optional(commits_.at(id)) : std::nullopt;
        partition.lag =
            std::max<Offset>(partition.logEnd - partition.committed.value_or(seen.logStarts.at(name)), 0);
        // If a classic group is first seen in a rebalance, the partition may have an owner that cannot be
        // seen yet.
        partition.isStranded = !isRebalancing(view_.state) || view_.history.lanes.contains(id);
    }
    for (const auto& [consumer, share] : shares_) {
        view_.consumers[consumer].partitionsOwned = share.size();
        for (const TopicPartition id : share) {
            if (const std::optional<std::size_t> row = view_.indexOfPartition(id)) {
                PartitionView& partition = view_.partitions[*row];
                partition.owner = consumer;
                partition.assignedTo = consumer;
                partition.isRead = partition.leader.has_value();
                partition.isStranded = !partition.isRead;
            }
        }
    }
}

void WatchedGroup::updateTargets(const WatchRecord& record, const ClusterObservation& seen) {
    for (const auto& [id, consumer] : members_) {
        const auto target = seen.targets.find({view_.id, id});
        if (target == seen.targets.end()) {
            continue;
        }
        for (const PartitionName& name : target->second) {
            const std::optional<TopicId> topic = record.names.topics.find(name.topic);
            if (const std::optional<std::size_t> row =
                    topic ? view_.indexOfPartition({*topic, name.partition}) : std::nullopt) {
                view_.partitions[*row].target = consumer;
            }
        }
    }
}

void WatchedGroup::updateHistory(Instant now) {
    GroupHistory& history = view_.history;
    LagSample sample = LagSample::of(now, view_.consumers.size());
    for (const PartitionView& partition : view_.partitions) {
        const std::optional<ConsumerIndex> reader = partition.isRead ? partition.owner : std::nullopt;
        sample.add(reader, partition.lag);
        if (partition.isRead || partition.isStranded) {
            history.setReader(now, partition.id, reader);
        }
    }
    view_.sumUpCoverage();
    history.lag.append(std::move(sample));
    if (history.lag.size() > kMostLagSamples) {
        const ChunkedList<LagSample> all = std::exchange(history.lag, {});
        for (std::size_t index = 0; index < all.size(); index += 2) {
            history.lag.append(all[index]);
        }
    }
}

} // namespace lab
