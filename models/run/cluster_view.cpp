#include "models/run/cluster_view.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "models/run/cluster_samples.h"
#include "models/run/run.h"

#include <algorithm>
#include <limits>
#include <map>

namespace lab {

namespace {

std::optional<Offset> divergenceOf(const PartitionLog& log, const PartitionLog& leader) {
    if (log.epochs().entries() == leader.epochs().entries()) {
        return std::nullopt;
    }
    const LeaderEpochs own = log.epochsCompletedFrom(leader.epochs());
    const LeaderEpochs leaders = leader.epochsCompletedFrom(own);
    for (const auto& [epoch, start] : own.entries()) {
        const Offset end = own.endOf(epoch, log.endOffset())->offset;
        const std::optional<EpochEnd> theirs = leaders.endOf(epoch, leader.endOffset());
        const Offset shared = theirs && theirs->epoch == epoch ? std::max(start, theirs->offset) : start;
        if (shared < end) {
            return shared;
        }
    }
    return std::nullopt;
}

ReplicatedPartition viewReplicas(const World& world, TopicPartition partition) {
    ReplicatedPartition view{.id = partition};
    const Replica* leader = world.latestReplica(partition);
    const std::optional<BrokerId> elected = world.metadata().leaderOf(partition);
    const bool isLed = elected && world.broker(*elected).isServing();
    for (const BrokerId broker : world.metadata().find(partition)->replicas) {
        if (const Replica* replica = world.broker(broker).replicas().find(partition)) {
            const PartitionLog& log = replica->log();
            // The log of a leader that has lost committed records in a power cut is no measure for the
            // others, until it leads again.
            const bool isComparable =
                leader != nullptr && (isLed || leader->log().endOffset() >= replica->highWatermark());
            view.replicas.push_back({broker, log.startOffset(), replica->highWatermark(), log.endOffset(),
                                     log.sizeInBytes(),
                                     isComparable ? divergenceOf(log, leader->log()) : std::nullopt});
            view.replicas.back().isDeposed = replica->leadership() != nullptr &&
                                             world.broker(broker).isServing() &&
                                             world.metadata().leaderOf(partition) != broker;
        }
    }
    return view;
}

BrokerView viewBroker(const World& world, BrokerId id) {
    BrokerView view{
        .id = id,
        .condition = conditionOf(world, id),
        .stateSince = world.broker(id).process().since(),
        .sessionEnds = world.brokerSessions().sessionEnd(id),
        .isController = world.controllerBroker() == id,
    };
    const bool isOldSession = world.brokerSessions().registrations()[indexOf(id)].incarnation !=
                              world.network().incarnationOf(nodeOf(id));
    view.isSilent = view.sessionEnds &&
                    (isOldSession || view.condition.state == ProcessState::Frozen || view.condition.isCutOff);
    return view;
}

std::set<TopicPartition> statePartitionsOf(const World& world, const GroupRecorder& group) {
    std::set<TopicPartition> homes;
    for (const TopicPartition partition : world.metadata().partitionsOf(group.topics())) {
        if (const std::optional<TopicPartition> home =
                SharePartitionKey::of(group.id(), partition, world.metadata())
                    .statePartitionIn(world.metadata())) {
            homes.insert(*home);
        }
    }
    return homes;
}

void noteRecentCuts(const World& world, std::vector<ReplicatedPartition>& partitions) {
    std::map<std::pair<TopicPartition, BrokerId>, event::Truncated> cuts;
    for (std::size_t index = firstEventFrom(world.events(), world.now() - kRecentTime);
         index < world.events().size(); ++index) {
        if (const auto* cut = world.events()[index].as<event::Truncated>()) {
            cuts[{cut->partition, cut->broker}] = *cut;
        }
    }
    for (ReplicatedPartition& partition : partitions) {
        for (ReplicaView& replica : partition.replicas) {
            if (const auto cut = cuts.find({partition.id, replica.broker}); cut != cuts.end()) {
                replica.recentTruncation = cut->second;
            }
        }
    }
}

} // namespace

const ReplicaView* ReplicatedPartition::on(std::optional<BrokerId> broker) const {
    const auto found = std::ranges::find_if(
        replicas, [broker](const ReplicaView& replica) { return replica.broker == broker; });
    return found == replicas.end() ? nullptr : &*found;
}

std::pair<Offset, Offset> ReplicatedPartition::offsetsOnView() const {
    constexpr Offset kLeastOnView = 20;
    Offset start = std::numeric_limits<Offset>::max();
    Offset agreed = start;
    Offset end = 0;
    for (const ReplicaView& replica : replicas) {
        const event::Truncated cut =
            replica.recentTruncation.value_or(event::Truncated{.from = replica.logEnd, .to = replica.logEnd});
        start = std::min(start, replica.logStart);
        agreed = std::min({agreed, replica.highWatermark, replica.divergesAt.value_or(agreed), cut.to});
        end = std::max({end, replica.logEnd, cut.from});
    }
    const Offset count = std::max(kLeastOnView, (end - std::min(agreed, end)) * 3 / 2);
    const Offset first = std::max(std::min(start, end), end - count);
    return {first, std::max(end, first + kLeastOnView)};
}

std::size_t ClusterView::columnOf(BrokerId id) const {
    return std::ranges::lower_bound(brokers, id, {}, &BrokerView::id) - brokers.begin();
}

void ClusterView::countReplicas(const MetadataImage& metadata) {
    for (const ReplicatedPartition& partition : partitions) {
        const PartitionMetadata& state = *metadata.find(partition.id);
        for (const BrokerId id : state.replicas) {
            BrokerView& host = brokers[columnOf(id)];
            ++host.replicasOnView;
            host.leadsOnView += state.leader == id ? 1 : 0;
            host.outOfSyncOnView += contains(state.isr, id) ? 0 : 1;
        }
    }
}

const ReplicatedPartition* ClusterView::find(TopicPartition partition) const {
    const auto found = std::ranges::find(partitions, partition, &ReplicatedPartition::id);
    return found == partitions.end() ? nullptr : &*found;
}

Brokers osrOf(const PartitionMetadata& partition) {
    Brokers outOfSync = partition.replicas;
    std::erase_if(outOfSync, [&](BrokerId broker) { return contains(partition.isr, broker); });
    return outOfSync;
}

ClusterView viewCluster(const Run& run) {
    const World& world = run.world();
    ClusterView view{
        .config = world.sharedCluster(),
        .nextBalance = world.controller() != nullptr ? world.controller()->nextBalance() : kNever,
        .history = run.clusterHistory(),
    };
    for (const LeaderBalance& balance : leaderBalanceOf(world.metadata())) {
        view.brokers.push_back(viewBroker(world, idAt<BrokerId>(view.brokers.size())));
        view.brokers.back().balance = balance;
    }
    for (std::size_t index = indexOf(kFirstUserTopic); index < world.names().topics.size(); ++index) {
        for (const TopicPartition partition : world.metadata().partitionsOf({idAt<TopicId>(index)})) {
            view.partitions.push_back(viewReplicas(world, partition));
        }
        view.traffic += world.traffic().topics[index];
    }
    std::set<TopicPartition> homes;
    for (const GroupRecorder& group : run.groups()) {
        homes.insert(world.metadata().offsetsPartitionOf(group.id()));
        if (group.isShare()) {
            homes.merge(statePartitionsOf(world, group));
        }
        if (const std::optional<BrokerId> coordinator = world.coordinatorOf(group.id())) {
            view.brokers[indexOf(*coordinator)].coordinates.push_back(group.id());
        }
    }
    for (const auto& [id, history] : run.transactions().histories()) {
        homes.insert(*world.metadata().statePartitionOf(id));
    }
    for (const TopicPartition home : homes) {
        if (world.metadata().find(home) != nullptr) {
            view.partitions.push_back(viewReplicas(world, home));
        }
    }
    view.countReplicas(world.metadata());
    noteRecentCuts(world, view.partitions);
    return view;
}

std::optional<LogView> viewLog(const World& world, TopicPartition partition, std::optional<BrokerId> broker) {
    for (const std::optional<BrokerId> host : {broker, world.ledger().latestLeaderOf(partition)}) {
        // A broker that was down when a topic was deleted still has its replicas.
        const bool exists =
            host && host->value < world.cluster().brokers && world.metadata().find(partition) != nullptr;
        if (const Replica* replica = exists ? world.broker(*host).replicas().find(partition) : nullptr) {
            return LogView{partition, *host, replica->log(), replica->highWatermark(), world.sharedNames()};
        }
    }
    return std::nullopt;
}

} // namespace lab
