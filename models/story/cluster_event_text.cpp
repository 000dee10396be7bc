#include "models/story/cluster_event_text.h"

#include "broker/core/contains.h"
#include "models/story/group_type_text.h"
#include "models/text/words.h"

#include <map>

namespace lab {

QString ClusterEventText::tell(const event::CoordinatorLoaded& loaded) {
    return filled(GroupTypeText::of(loaded.type).takeover, brokerName(loaded.broker), loaded.group,
                  loaded.generation);
}

QString ClusterEventText::tell(const event::BrokerStatusChanged& change) {
    const std::string name = brokerName(change.broker);
    if (change.isWatched) {
        return filled(change.status == BrokerStatus::Active ? tr("%1 is listed again")
                                                            : tr("%1 is no longer listed"),
                      name);
    }
    if (change.status == BrokerStatus::Fenced) {
        return filled(change.hasTimedOut ? tr("%1 is out: its session ran out") : tr("%1 ends its session"),
                      name);
    }
    return filled(change.status == BrokerStatus::Active ? tr("%1 is registered")
                                                        : tr("%1 asks to hand over its partitions"),
                  name);
}

QString ClusterEventText::tell(const event::RegistrationRefused& refusal) {
    return filled(tr("%1 cannot register until its old session ends"), brokerName(refusal.broker));
}

QString ClusterEventText::tell(const event::ControllerChanged& change) {
    return change.controller
               ? filled(tr("%1 wins the race and is the controller"), brokerName(*change.controller))
               : tr("The cluster has no controller");
}

QString ClusterEventText::tell(const event::LeadersChanged& leaders) const {
    // An internal topic is named only if no other topic has changed, as its 50 partitions would drown out
    // the rest.
    const bool hasOthers = std::ranges::any_of(
        leaders.changes, [](const auto& change) { return !isInternal(change.partition.topic); });
    std::map<std::pair<std::optional<BrokerId>, bool>, Partitions> byLeader;
    for (const event::LeadersChanged::Change& change : leaders.changes) {
        if (!hasOthers || !isInternal(change.partition.topic)) {
            byLeader[{change.to, change.isUnclean()}].push_back(change.partition);
        }
    }
    QStringList clauses;
    for (const auto& [election, partitions] : byLeader) {
        const auto& [leader, isUnclean] = election;
        const QString list = Words::partitionSummary(partitions, names_);
        clauses << (leader ? filled(isUnclean ? tr("%1 leads %2, by an unclean election") : tr("%1 leads %2"),
                                    brokerName(*leader), list)
                           : filled(tr("No leader for %1"), list));
    }
    return clauses.join(tr("; "));
}

QString ClusterEventText::tellComingsAndGoings(const auto& changes, const QString& joins,
                                               const QString& leaves) const {
    std::map<BrokerId, Partitions> left;
    std::map<BrokerId, Partitions> joined;
    const auto collect = [](auto& into, TopicPartition partition, const Brokers& members,
                            const Brokers& others) {
        for (const BrokerId broker : members) {
            if (!contains(others, broker)) {
                into[broker].push_back(partition);
            }
        }
    };
    for (const auto& [partition, from, to] : changes) {
        collect(left, partition, from, to);
        collect(joined, partition, to, from);
    }
    QStringList clauses;
    for (const auto& [broker, partitions] : joined) {
        clauses << filled(joins, brokerName(broker), Words::partitionSummary(partitions, names_));
    }
    for (const auto& [broker, partitions] : left) {
        clauses << filled(leaves, brokerName(broker), Words::partitionSummary(partitions, names_));
    }
    return clauses.join(tr("; "));
}

QString ClusterEventText::tell(const event::IsrsChanged& isrs) const {
    return tellComingsAndGoings(isrs.changes, tr("%1 joins the ISR of %2"), tr("%1 leaves the ISR of %2"));
}

QString ClusterEventText::tell(const event::ElrsChanged& elrs) const {
    return tellComingsAndGoings(elrs.changes, tr("%1 enters the ELR of %2"), tr("%1 leaves the ELR of %2"));
}

QString ClusterEventText::tell(const event::ReassignmentChanged& change) const {
    return filled(change.isComplete ? tr("%1 is now on brokers %2") : tr("%1 starts to move to brokers %2"),
                  names_.partition(change.partition), Words::brokerList(change.target));
}

QString ClusterEventText::tell(const event::PartitionsCreated& growth) const {
    return filled(growth.from == 0 ? tr("Topic %1 is created with %2") : tr("Topic %1 now has %2"),
                  names_.topics[growth.topic], Words::partitions(growth.to));
}

QString ClusterEventText::tell(const event::TopicNotCreated& refusal) const {
    const char* setting = "default.replication.factor";
    if (isInternal(refusal.topic)) {
        setting = refusal.topic == kOffsetsTopic ? "offsets.topic.replication.factor"
                                                 : "share.coordinator.state.topic.replication.factor";
    }
    return filled(tr("Topic %1 cannot be created: %2 is %3, with only %4 to hold the replicas"),
                  names_.topics[refusal.topic], setting, refusal.replicationFactor,
                  Words::brokers(refusal.availableBrokers));
}

QString ClusterEventText::tell(const event::TopicDeleted& deletion) const {
    return filled(tr("Topic %1 is deleted"), names_.topics[deletion.topic]);
}

QString ClusterEventText::tell(const event::Truncated& cut) const {
    return filled(cut.isByPowerCut ? tr("%1 loses the end of %2: its log shrinks from %3 to %4")
                                   : tr("%1 truncates %2 from %3 to %4"),
                  brokerName(cut.broker), names_.partition(cut.partition), cut.from, cut.to);
}

QString ClusterEventText::tell(const event::RecordsLost& loss) const {
    const std::string partition = names_.partition(loss.partition);
    const QString records = Words::records(loss.records);
    if (loss.cause == LossCause::NewLeader) {
        return filled(tr("%1 has lost %2, though acknowledged"), partition, records);
    }
    if (loss.continues) {
        return filled(tr("%1 loses another %2"), partition, records);
    }
    if (loss.cause == LossCause::TakenForRetry) {
        return filled(tr("%1 starts to lose records: %2 takes new batches for retries"), partition,
                      brokerName(loss.broker));
    }
    return filled(loss.cause == LossCause::DeposedLeader
                      ? tr("%1 starts to lose records: %2 acknowledges them, but no longer leads")
                      : tr("%1 starts to lose records: under acks=0, %2 does not store them"),
                  partition, brokerName(loss.broker));
}

QString ClusterEventText::tell(const event::RecordsRestored& restored) const {
    return filled(tr("%1 has %2 again that had been lost"), names_.partition(restored.partition),
                  Words::records(restored.records));
}

QString ClusterEventText::tell(const event::SegmentsDeleted& deletion) const {
    return filled(tr("%1 deletes %2 (%3), and starts at offset %4"), names_.partition(deletion.partition),
                  Words::segments(deletion.segments), deletion.isBySize ? "retention.bytes" : "retention.ms",
                  deletion.logStart);
}

QString ClusterEventText::tell(const event::Compacted& pass) const {
    return filled(tr("%1 is compacted: %2 removed"), names_.partition(pass.partition),
                  Words::records(pass.removed));
}

} // namespace lab
