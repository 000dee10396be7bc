#include "models/evidence/watch/watch_history.h"

#include "broker/core/contains.h"

#include <ranges>

namespace lab {

SharedSnapshot WatchHistory::add(Instant at, ClusterObservation seen) {
    record_.now = at;
    const SharedImage image = imageOf(seen);
    updateBrokers(seen, image);
    if (at > kStart) {
        reportChanges(*image);
    }
    image_ = image;
    for (const auto& [id, group] : seen.state.groups) {
        if (!seen.opaqueGroups.contains(id)) {
            groups_.try_emplace(id, id);
        }
    }
    for (auto& [id, group] : groups_) {
        const auto found = seen.state.groups.find(id);
        const bool isThere = found != seen.state.groups.end() && !seen.opaqueGroups.contains(id);
        group.update(record_, seen, isThere ? found->second : PastedGroup(), *image_);
    }
    forgetOldGroups();
    if (names_->topics.size() != record_.names.topics.size() ||
        names_->nodes.size() != record_.names.nodes.size()) {
        names_ = std::make_shared<const Names>(record_.names);
    }
    if (!std::exchange(realCluster_.trouble, {}).isEmpty()) {
        realCluster_.gaps.back().second = at;
    }
    realCluster_.at = at;
    realCluster_.isPartlyStale = seen.isPartlyStale;
    realCluster_.observation = std::make_shared<const ClusterObservation>(std::move(seen));
    return snapshot();
}

SharedSnapshot WatchHistory::addFailure(Instant at, const QString& trouble) {
    record_.now = at;
    if (std::exchange(realCluster_.trouble, trouble).isEmpty()) {
        realCluster_.gaps.emplace_back(realCluster_.at, at);
    }
    realCluster_.gaps.back().second = at;
    return snapshot();
}

SharedSnapshot WatchHistory::addDelay(Instant at) {
    return addFailure(at, realCluster_.trouble.isEmpty() ? tr("A broker's answer is overdue.")
                                                         : realCluster_.trouble);
}

/// Keeps only the most recently deleted groups, because every run of a console consumer leaves a group
/// behind.
void WatchHistory::forgetOldGroups() {
    constexpr std::size_t kDeletedGroupsKept = 20;
    std::multimap<Instant, GroupId, std::greater<>> deleted;
    for (const auto& [id, group] : groups_) {
        if (group.view().state == GroupState::Dead) {
            deleted.emplace(group.view().stateSince, id);
        }
    }
    for (const GroupId& id : deleted | std::views::values | std::views::drop(kDeletedGroupsKept)) {
        groups_.erase(id);
    }
}

/// The new image shares its unchanged topics with the previous image.
SharedImage WatchHistory::imageOf(const ClusterObservation& seen) {
    std::vector<MetadataImage::Topic> topics(record_.names.topics.size());
    for (const auto& [name, partition] : seen.state.partitions) {
        const TopicId topic = record_.names.topics.intern(name.topic);
        topics.resize(record_.names.topics.size());
        // If a broker lists only some partitions of a topic, those after the first gap are ignored.
        if (name.partition == std::ssize(topics[indexOf(topic)])) {
            topics[indexOf(topic)].push_back({.leader = partition.replicas->leader,
                                              .leaderEpoch = kNoEpoch,
                                              .replicas = partition.replicas->replicas,
                                              .isr = partition.replicas->isr});
        }
    }
    MetadataImage image;
    for (std::size_t index = 0; index < topics.size(); ++index) {
        const bool isUnchanged = index < image_->topics.size() && *image_->topics[index] == topics[index];
        image.topics.push_back(isUnchanged
                                   ? image_->topics[index]
                                   : std::make_shared<const MetadataImage::Topic>(std::move(topics[index])));
    }
    return image.topics == image_->topics ? image_ : std::make_shared<const MetadataImage>(std::move(image));
}

void WatchHistory::reportChanges(const MetadataImage& after) {
    event::LeadersChanged leaders;
    event::IsrsChanged isrs;
    for (std::size_t index = 0; index < after.topics.size(); ++index) {
        const auto topic = idAt<TopicId>(index);
        if (after.partitionCount(topic) > image_->partitionCount(topic)) {
            record_.report(
                event::PartitionsCreated{topic, image_->partitionCount(topic), after.partitionCount(topic)});
        } else if (after.partitionCount(topic) == 0 && image_->partitionCount(topic) > 0) {
            record_.report(event::TopicDeleted{topic});
        }
        for (const TopicPartition id : image_->partitionsOf({topic})) {
            const PartitionMetadata& was = *image_->find(id);
            const PartitionMetadata& is = after.find(id) != nullptr ? *after.find(id) : was;
            if (is.leader != was.leader) {
                leaders.changes.push_back({id, was.leader, is.leader, kNoEpoch});
            }
            if (!std::ranges::is_permutation(is.isr, was.isr)) {
                isrs.changes.push_back({id, was.isr, is.isr});
            }
        }
    }
    if (!leaders.changes.empty()) {
        record_.report(std::move(leaders));
    }
    if (!isrs.changes.empty()) {
        record_.report(std::move(isrs));
    }
}

void WatchHistory::updateBrokers(const ClusterObservation& seen, const SharedImage& image) {
    const BrokerCondition unlisted{.state = ProcessState::NotStarted, .status = BrokerStatus::Fenced};
    const std::map<BrokerId, BrokerCondition> before = brokers_;
    const auto mention = [&](BrokerId broker) {
        brokers_.try_emplace(broker, unlisted);
    };
    std::ranges::for_each(seen.liveBrokers, mention);
    for (const auto& [name, partition] : seen.state.partitions) {
        std::ranges::for_each(partition.replicas->replicas, mention);
        if (partition.replicas->leader) {
            mention(*partition.replicas->leader);
        }
    }
    for (auto& [broker, condition] : brokers_) {
        const BrokerCondition present = contains(seen.liveBrokers, broker) ? BrokerCondition() : unlisted;
        if (std::exchange(condition, present) != present && record_.now > kStart) {
            record_.report(
                event::BrokerStatusChanged{.broker = broker, .status = present.status, .isWatched = true});
        }
    }
    if (brokers_ != before || image != image_) {
        spans_.append({record_.now, image, brokers_});
    }
}

ReplicatedPartition WatchHistory::viewReplicas(const ClusterObservation& seen, TopicPartition id) const {
    const PartitionName name = names_->nameOf(id);
    const std::optional<Offset> end = seen.state.partitions.at(name).logEnd;
    const PartitionMetadata& state = *image_->find(id);
    ReplicatedPartition view{id};
    for (const BrokerId broker : state.replicas) {
        view.replicas.push_back({broker, seen.logStarts.at(name), end.value_or(0), end.value_or(0)});
        view.replicas.back().visibility = broker == state.leader && end
                                              ? ReplicaView::Visibility::UpToWatermark
                                              : ReplicaView::Visibility::None;
    }
    return view;
}

ClusterView WatchHistory::viewCluster(const ClusterObservation& seen,
                                      const std::vector<GroupView>& groups) const {
    ClusterView view{.config = std::make_shared<const ClusterConfig>(ClusterSpec()), .history = {spans_}};
    for (const auto& [id, condition] : brokers_) {
        BrokerView& broker = view.brokers.emplace_back(BrokerView{id, condition});
        for (const GroupView& group : groups) {
            if (group.coordinator == id) {
                broker.coordinates.push_back(group.id);
            }
        }
    }
    std::set<TopicPartition> homes;
    for (const GroupView& group : groups) {
        if (group.offsetsPartitionCount > 0) {
            homes.insert(group.offsetsPartition);
        }
    }
    for (const TopicPartition id : image_->partitions()) {
        const PartitionMetadata& state = *image_->find(id);
        if (!isInternal(id.topic)) {
            view.partitions.push_back(viewReplicas(seen, id));
        }
        if (state.leader) {
            ++view.brokers[view.columnOf(*state.leader)].balance.leads;
        }
        if (!state.replicas.empty()) {
            LeaderBalance& balance = view.brokers[view.columnOf(state.replicas.front())].balance;
            ++balance.preferred;
            balance.displaced += state.leader != state.replicas.front() ? 1 : 0;
        }
    }
    for (const TopicPartition home : homes) {
        view.partitions.push_back(viewReplicas(seen, home));
    }
    view.countReplicas(*image_);
    return view;
}

SharedSnapshot WatchHistory::snapshot() const {
    Snapshot snapshot{.now = record_.now,
                      .scenario = scenario_,
                      .names = names_,
                      .shortTopics = ShortNames::ofTopics(*names_),
                      .metadata = *image_,
                      .events = record_.events,
                      .can = Capabilities::ofWatchedCluster(),
                      .realCluster = realCluster_};
    for (const auto& [id, group] : groups_) {
        if (!realCluster_.observation->opaqueGroups.contains(id)) {
            snapshot.groups.push_back(group.view());
        }
    }
    snapshot.cluster = viewCluster(*realCluster_.observation, snapshot.groups);
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

} // namespace lab
