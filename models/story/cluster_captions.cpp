#include "models/story/cluster_captions.h"

#include "broker/core/contains.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

QString ClusterCaptions::activity(const BrokerView& broker) {
    const ProcessState state = broker.condition.state;
    return state == ProcessState::Running || state == ProcessState::NotStarted
               ? condition(broker.condition)
               : Captions::standstill(state, broker.stateSince);
}

QStringList ClusterCaptions::roles(const BrokerView& broker, bool isBrief) {
    QStringList roles;
    if (broker.isController) {
        roles << tr("controller");
    }
    if (isBrief && !broker.coordinates.empty()) {
        roles << tr("coordinator");
    } else if (broker.coordinates.size() == 1) {
        roles << filled(tr("coordinator of %1"), broker.coordinates.front());
    } else if (!broker.coordinates.empty()) {
        roles << filled(tr("coordinator of %1 groups"), broker.coordinates.size());
    }
    return roles;
}

QString ClusterCaptions::leadership(const BrokerView& broker, bool isBrief) {
    const LeaderBalance& balance = broker.balance;
    const std::int64_t percent = balance.preferred > 0 ? balance.displaced * 100 / balance.preferred : 0;
    const QString leads = filled(tr("leads %1"), broker.leadsOnView);
    const QString imbalance = filled(tr("imbalance %1%"), percent);
    if (isBrief) {
        return percent > 0 ? imbalance : leads;
    }
    return Captions::joined({leads, imbalance});
}

bool ClusterCaptions::isInTrouble(const BrokerView& broker) {
    const BrokerCondition& condition = broker.condition;
    return condition.state == ProcessState::Killed || condition.state == ProcessState::NotStarted ||
           condition.state == ProcessState::Frozen || condition.isCutOff || broker.isSilent ||
           !broker.condition.cutFrom.empty();
}

QString ClusterCaptions::mode(const Snapshot& snapshot) {
    if (snapshot.realCluster) {
        return tr("A real cluster, seen from outside");
    }
    if (snapshot.cluster.config->mode == ControllerMode::Kraft) {
        return tr("KRaft: the controller is not a broker");
    }
    const std::optional<BrokerId> host = snapshot.cluster.history.spans.back().controller;
    return host ? filled(tr("ZooKeeper mode: controller on broker %1"), *host)
                : tr("ZooKeeper mode: no controller");
}

QString ClusterCaptions::truncation(const Snapshot& snapshot) {
    if (snapshot.realCluster) {
        return tr("Only leaders tell their offsets");
    }
    return snapshot.cluster.config->truncation == TruncationRule::ByLeaderEpoch
               ? tr("Followers truncate by leader epoch")
               : tr("Followers truncate to their HW");
}

QString ClusterCaptions::condition(const BrokerCondition& condition) {
    switch (condition.state) {
    case ProcessState::NotStarted:
        // This happens only in a real cluster, which does not say why a broker is missing.
        return tr("not listed");
    case ProcessState::Starting:
        return tr("starting");
    case ProcessState::Frozen:
        return tr("frozen");
    case ProcessState::Closing:
        return tr("closing");
    case ProcessState::Closed:
        return tr("closed");
    case ProcessState::Killed:
        return tr("dead");
    default:
        break;
    }
    if (condition.isCutOff) {
        return tr("cut off");
    }
    if (!condition.cutFrom.empty()) {
        return filled(tr("cut from %1"), Words::brokerList(condition.cutFrom));
    }
    return condition.status == BrokerStatus::Fenced ? tr("no session") : tr("up");
}

QString ClusterCaptions::role(const PartitionMetadata& partition, const ReplicaView& replica) {
    if (replica.recentTruncation) {
        return replica.recentTruncation->isByPowerCut ? tr("end lost") : tr("truncated");
    }
    if (contains(partition.elr, replica.broker)) {
        return tr("ELR");
    }
    if (replica.isDeposed) {
        return tr("deposed");
    }
    if (replica.divergesAt) {
        return tr("diverged");
    }
    if (partition.leader == replica.broker) {
        return tr("leader");
    }
    if (contains(partition.isr, replica.broker)) {
        return partition.leader ? tr("follower") : tr("last ISR");
    }
    return partition.reassignment && contains(partition.reassignment->adding, replica.broker) ? tr("copying")
                                                                                              : tr("OSR");
}

QString ClusterCaptions::summary(const PartitionMetadata& partition) {
    QStringList parts{partition.leader ? filled(tr("leader %1"), *partition.leader) : tr("no leader")};
    if (partition.leaderEpoch != kNoEpoch) {
        parts << filled(tr("epoch %1"), partition.leaderEpoch);
    }
    parts << filled(tr("AR %1"), Words::brokerList(partition.replicas));
    parts << (partition.isr.empty() ? tr("ISR empty")
                                    : filled(tr("ISR %1"), Words::brokerList(partition.isr)));
    if (!partition.elr.empty()) {
        parts << filled(tr("ELR %1"), Words::brokerList(partition.elr));
    }
    return Captions::joined(parts);
}

QString ClusterCaptions::phases(const Failure& failure, const Names& names) {
    QStringList parts;
    Instant since = failure.at;
    const auto addPhase = [&](const QString& pattern, std::optional<Instant> end) {
        if (end) {
            parts << filled(pattern, Words::measured(*end - std::exchange(since, *end)));
        }
    };
    addPhase(tr("back unnoticed after %1"), failure.returned);
    addPhase(tr("detection %1"), failure.detected);
    if (failure.detected && failure.stalled && failure.stalled < failure.detected) {
        parts.back() = filled(tr("%1, holding up a rebalance for %2"), parts.back(),
                              Words::measured(*failure.detected - *failure.stalled));
    }
    const QString handover = failure.hasEmptiedGroup ? tr("a new member %1 later") : tr("rebalance %1");
    addPhase(failure.group ? handover : tr("election %1"), failure.replaced);
    if (failure.readAgain >= since) {
        addPhase(tr("first read %1 later"), failure.readAgain);
    }
    if (parts.isEmpty()) {
        parts << tr("not noticed yet");
    } else if (failure.detected && !failure.replaced && failure.hadPartitions && failure.group) {
        parts << tr("no new owner yet");
    }
    if (!failure.group && (failure.replaced || failure.lost > 0)) {
        parts << filled(tr("%1 lost"), failure.lost);
    }
    if (failure.readAgain || failure.repeated > 0) {
        parts << filled(tr("%1 repeated"), failure.repeated);
    }
    return filled(tr("%1: %2"), names.nodes[failure.node], Captions::joined(parts));
}

const char* ClusterCaptions::sessionSetting(const ClusterConfig& cluster) {
    return cluster.mode == ControllerMode::Kraft ? "broker.session.timeout.ms"
                                                 : "zookeeper.session.timeout.ms";
}

QString ClusterCaptions::partitionsInTrouble(const Snapshot& snapshot) {
    Partitions offline;
    Partitions underReplicated;
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        const PartitionMetadata& state = *snapshot.metadata.find(partition.id);
        if (!state.leader || state.isr.size() < state.replicas.size()) {
            (state.leader ? underReplicated : offline).push_back(partition.id);
        }
    }
    if (offline.empty() && underReplicated.empty()) {
        return {};
    }
    const QString offlineList = snapshot.shortListOf(offline);
    const QString underReplicatedList = snapshot.shortListOf(underReplicated);
    if (underReplicated.empty()) {
        return filled(tr("Offline: %1"), offlineList);
    }
    return offline.empty()
               ? filled(tr("Under-replicated: %1"), underReplicatedList)
               : filled(tr("Offline: %1 · Under-replicated: %2"), offlineList, underReplicatedList);
}

} // namespace lab
