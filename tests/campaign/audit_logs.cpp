#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/quiet_time.h"

#include <algorithm>

namespace lab::test {

namespace {

/// A program's records share a payload, and it numbers them.
using RecordIdentity = std::pair<const Payload*, std::int64_t>;

RecordIdentity identityOf(const Record& record) {
    return {record.payload.get(), record.number};
}

bool isSame(const Record* one, const Record* other) {
    return one != nullptr && other != nullptr && identityOf(*one) == identityOf(*other);
}

/// After a batch has expired, Java's producer believes any leader that sees a gap, even a deposed one. It
/// then numbers the next batch anew under a higher epoch, though the true leader may have it.
bool hasFailedToWrite(const Scenario& scenario, const World& world, TopicId topic) {
    return std::ranges::any_of(scenario.setup.producers, [&](const ProducerSpec& producer) {
        return producer.topic == world.names().topics[topic] &&
               world.ledger().totalsOf(world.names().nodes.at(producer.name)).failed > 0;
    });
}

} // namespace

void Audit::checkLogs() const {
    for (const TopicPartition partition : world_.metadata().partitions()) {
        judge_.require(Invariant::AckedRecordSurvives,
                       witness_.wasElectedCleanly(partition) ||
                           world_.cluster().topic(partition.topic).allowsUncleanElection,
                       "{} has had an unclean election, which it does not allow", nameOf(partition));
        const Replica* leader = trueLeaderOf(partition);
        if (leader == nullptr || world_.cluster().truncation != TruncationRule::ByLeaderEpoch) {
            continue;
        }
        checkDuplicates(*leader);
        if (keepsPromises(partition)) {
            checkAckedRecords(*leader);
        }
        for (const BrokerId follower : world_.metadata().find(partition)->isr) {
            checkAgreement(*leader, follower);
        }
    }
}

void Audit::checkClusterHasHealed() const {
    for (const TopicPartition partition : world_.metadata().partitions()) {
        const std::string name = nameOf(partition);
        const PartitionMetadata& state = *world_.metadata().find(partition);
        const Replica* leader = trueLeaderOf(partition);
        judge_.require(Invariant::ClusterHeals, leader != nullptr, "{} has no leader", name);
        if (state.reassignment && !hasTimeToCopy(leader->log().sizeInBytes(), state.reassignment->throttle)) {
            continue;
        }
        judge_.require(Invariant::ClusterHeals, !state.reassignment, "{} is still being reassigned", name);
        judge_.require(Invariant::ClusterHeals, state.isr.size() == state.replicas.size(),
                       "{} is under-replicated", name);
        judge_.require(Invariant::ClusterHeals,
                       leader->highWatermark() == leader->log().endOffset() ||
                           partition.topic == kOffsetsTopic,
                       "the high watermark of {} is stuck", name);
    }
}

const Replica* Audit::trueLeaderOf(TopicPartition partition) const {
    const Replica* leader = world_.leaderReplica(partition);
    const bool knowsIt = leader != nullptr && leader->leadership() != nullptr &&
                         leader->leaderEpoch() == world_.metadata().find(partition)->leaderEpoch;
    return knowsIt ? leader : nullptr;
}

bool Audit::keepsPromises(TopicPartition partition) const {
    return witness_.wasElectedCleanly(partition) &&
           world_.cluster().truncation == TruncationRule::ByLeaderEpoch;
}

Offset Audit::firstOwed(TopicPartition partition, Offset logStart) const {
    const TopicConfig& config = world_.cluster().topic(partition.topic);
    const bool mayExpire =
        config.retentionBytes || (config.retention && config.retention < scenario_.duration);
    return mayExpire ? logStart : 0;
}

void Audit::checkAckedRecords(const Replica& leader) const {
    const std::string name = nameOf(leader.partition());
    const auto acked = witness_.ackedBatches().find(leader.partition());
    if (acked == witness_.ackedBatches().end()) {
        return;
    }
    const PartitionLog& log = leader.log();
    const bool isCompacted = world_.cluster().topic(leader.partition().topic).isCompacted;
    for (const auto& [baseOffset, batch] : acked->second) {
        for (const Record& record : batch->records()) {
            const Offset offset = baseOffset + record.offsetDelta;
            const bool survives = offset < firstOwed(leader.partition(), log.startOffset()) ||
                                  isSame(recordAt(log, offset), &record) ||
                                  (isCompacted && isSuperseded(log, record, offset));
            judge_.require(Invariant::AckedRecordSurvives, survives, "{} has lost offset {}", name, offset);
        }
    }
}

void Audit::checkDuplicates(const Replica& leader) const {
    const std::string name = nameOf(leader.partition());
    const bool mayBeRenumbered = hasFailedToWrite(scenario_, world_, leader.partition().topic);
    std::set<std::pair<RecordIdentity, std::int64_t>> seen;
    leader.log().scanBackwards([&](const StoredBatch& stored) {
        if (stored.batch->stamp().isSet()) {
            const std::int64_t numbering = mayBeRenumbered ? stored.batch->stamp().epoch : 0;
            for (const Record& record : stored.batch->records()) {
                judge_.require(Invariant::NoIdempotentDuplicate,
                               seen.emplace(identityOf(record), numbering).second,
                               "{} has the record at offset {} twice", name, stored.offsetOf(record));
            }
        }
        return true;
    });
}

void Audit::checkAgreement(const Replica& leader, BrokerId follower) const {
    const std::string name = nameOf(leader.partition());
    const Replica* copy = world_.broker(follower).replicas().find(leader.partition());
    if (copy == &leader || leader.highWatermark() == 0) {
        return;
    }
    judge_.require(Invariant::ReplicasAgree,
                   copy != nullptr && copy->log().endOffset() >= leader.highWatermark(),
                   "broker {} is in sync, and its {} ends below the high watermark", follower.value, name);
    const bool isCompacted = world_.cluster().topic(leader.partition().topic).isCompacted;
    // What superseded a record may itself have been lost in an unclean election.
    const auto isCompactedAway = [&](const Record* original, const Record* copied, Offset offset) {
        const Record* kept = original != nullptr ? original : copied;
        return (original == nullptr || copied == nullptr) &&
               (kept == nullptr || kept->isTombstone() || !keepsPromises(leader.partition()) ||
                isSuperseded(kept == original ? leader.log() : copy->log(), *kept, offset));
    };
    const Offset start = std::max(leader.log().startOffset(), copy->log().startOffset());
    for (Offset offset = start; offset < leader.highWatermark(); ++offset) {
        const Record* original = recordAt(leader.log(), offset);
        const Record* copied = recordAt(copy->log(), offset);
        judge_.require(Invariant::ReplicasAgree,
                       isSame(original, copied) || (isCompacted && isCompactedAway(original, copied, offset)),
                       "broker {} is in sync, and its {} differs at offset {}", follower.value, name, offset);
    }
}

} // namespace lab::test
