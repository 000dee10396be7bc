#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/quiet_time.h"

#include <algorithm>

namespace lab::test {

namespace {

constexpr Duration kRecently = std::chrono::seconds(1);

/// Groups write to __consumer_offsets even in the quiet time. With a small replica.fetch.max.bytes, a group
/// that writes all the time can take more fetches in a second than a follower can make.
bool outrunsFollowers(const PartitionLog& log, const World& world) {
    constexpr Duration kRoundTrip{2};
    std::int64_t fetches = 0;
    std::int64_t room = 0;
    log.scanBackwards([&](const StoredBatch& stored) {
        room -= stored.batch->sizeInBytes();
        if (room < 0) {
            ++fetches;
            room = world.cluster().replication.fetchBytes - stored.batch->sizeInBytes();
        }
        return stored.batch->maxTimestamp() > world.now() - kRecently;
    });
    return fetches * kRoundTrip >= kRecently;
}

/// A slow consumer with an output may still be writing when the quiet time ends.
bool hasCommittedAllButTheLatest(const Replica& leader, Instant now) {
    return leader.highWatermark() == leader.log().endOffset() ||
           leader.log().batchHolding(leader.highWatermark())->appendedAt > now - kLongestRoundTrip;
}

} // namespace

void Audit::checkLogs() const {
    checkElections();
    for (const TopicPartition partition : world_.metadata().partitions()) {
        const Replica* leader = currentLeaderReplica(partition);
        if (leader == nullptr || world_.cluster().truncation != TruncationRule::ByLeaderEpoch) {
            continue;
        }
        checkDuplicates(*leader);
        if (keepsCommittedRecords(partition)) {
            checkAckedRecords(*leader);
        }
        for (const BrokerId follower : world_.metadata().find(partition)->isr) {
            checkAgreement(*leader, follower);
        }
    }
}

void Audit::checkElections() const {
    for (const auto& [partition, neededSetting] : witness_.elections().elected()) {
        if (!world_.metadata().configOf(partition.topic).allowsUncleanElection) {
            judge_.require(Invariant::CleanElection, !neededSetting,
                           "{} has had an unclean election, which it does not allow", nameOf(partition));
        }
    }
}

void Audit::checkClusterHasHealed() const {
    for (const TopicPartition partition : world_.metadata().partitions()) {
        const std::string name = nameOf(partition);
        const PartitionMetadata& state = *world_.metadata().find(partition);
        const Replica* leader = currentLeaderReplica(partition);
        judge_.require(Invariant::ClusterHeals, leader != nullptr, "{} has no leader", name);
        const bool isThrottled =
            state.reassignment && !hasTimeToCopy(leader->log().sizeInBytes(), state.reassignment->throttle);
        const bool areAllFetching = std::ranges::all_of(state.replicas, [&](BrokerId broker) {
            return broker == state.leader ||
                   witness_.lastFetch(broker, *state.leader) > world_.now() - kRecently;
        });
        if (isThrottled || (areAllFetching && outrunsFollowers(leader->log(), world_))) {
            continue;
        }
        judge_.require(Invariant::ClusterHeals, !state.reassignment, "{} is still being reassigned", name);
        judge_.require(Invariant::ClusterHeals, state.isr.size() == state.replicas.size(),
                       "{} is under-replicated", name);
        judge_.require(Invariant::ClusterHeals,
                       hasCommittedAllButTheLatest(*leader, world_.now()) || isInternal(partition.topic),
                       "the high watermark of {} is stuck", name);
    }
}

const Replica* Audit::currentLeaderReplica(TopicPartition partition) const {
    const Replica* leader = world_.leaderReplica(partition);
    const bool knowsIt = leader != nullptr && leader->leadership() != nullptr &&
                         leader->leaderEpoch() == world_.metadata().find(partition)->leaderEpoch;
    return knowsIt && !isWithoutPower(*world_.metadata().find(partition)->leader) ? leader : nullptr;
}

bool Audit::isWithoutPower(BrokerId broker) const {
    return witness_.elections().hasLostPower(broker) && !world_.broker(broker).isServing();
}

bool Audit::keepsCommittedRecords(TopicPartition partition) const {
    const ElectionWitness& elections = witness_.elections();
    const int powerCuts = elections.powerCutsOf(partition);
    const bool bearsPowerCuts =
        powerCuts == 0 || (world_.metadata().hasElr && powerCuts < elections.leastMinIsrOf(partition));
    return elections.wereAllClean(partition) && bearsPowerCuts &&
           world_.cluster().truncation == TruncationRule::ByLeaderEpoch;
}

bool Audit::mayExpire(TopicId topic) const {
    const TopicConfig& config = world_.metadata().configOf(topic);
    return config.retentionBytes || (config.retention && config.retention < scenario_.duration);
}

void Audit::checkAckedRecords(const Replica& leader) const {
    const std::string name = nameOf(leader.partition());
    const auto acked = witness_.writes().promised().find(leader.partition());
    if (acked == witness_.writes().promised().end()) {
        return;
    }
    const Invariant invariant = witness_.elections().powerCutsOf(leader.partition()) > 0
                                    ? Invariant::PowerCutLosesNothing
                                    : Invariant::AckedRecordSurvives;
    const PartitionLog& log = leader.log();
    const bool isCompacted = world_.metadata().configOf(leader.partition().topic).isCompacted;
    for (const auto& [baseOffset, batch] : acked->second) {
        if (batch->type() == BatchType::Transactional && !keepsTransactionState()) {
            // A coordinator that has lost an epoch gives it out again, and leaders take new batches for
            // retries.
            continue;
        }
        for (const Record& record : batch->records()) {
            const Offset offset = baseOffset + record.offsetDelta;
            const bool survives = (offset < log.startOffset() && mayExpire(leader.partition().topic)) ||
                                  isSameRecord(log.recordAt(offset), record) ||
                                  (isCompacted && (isSuperseded(log, record, offset) ||
                                                   isAbortedAfter(log, batch->sequence().id, offset)));
            judge_.require(invariant, survives, "{} has lost offset {}", name, offset);
        }
    }
}

void Audit::checkDuplicates(const Replica& leader) const {
    const std::string name = nameOf(leader.partition());
    std::map<RecordIdentity, ProducerSequence> laterCopies;
    leader.log().scanBackwards([&](const StoredBatch& stored) {
        const ProducerSequence& sequence = stored.batch->sequence();
        for (const Record& record : sequence.isSet() ? stored.batch->records() : Records()) {
            const auto [later, isOnly] = laterCopies.try_emplace(identityOf(record), sequence);
            judge_.require(Invariant::NoIdempotentDuplicate,
                           isOnly || mayBeRenumbered(leader.partition(), sequence, later->second),
                           "{} has the record at offset {} twice", name, stored.offsetOf(record));
            later->second = sequence;
        }
        return true;
    });
}

/// Whether an idempotent producer may have written a duplicate. When Java's producer believes that a
/// partition's sequence numbers have a gap, it bumps its epoch and renumbers its unanswered batches, though a
/// leader may have stored them. It believes so after giving up on a batch of this partition under the first
/// copy's epoch, or when a leader answers OUT_OF_ORDER_SEQUENCE_NUMBER after an unclean election has lost
/// records.
bool Audit::mayBeRenumbered(TopicPartition partition, const ProducerSequence& first,
                            const ProducerSequence& again) const {
    const WriteWitness& writes = witness_.writes();
    const bool hasMetALoss = !keepsCommittedRecords(partition) && writes.wasOutOfOrder(partition, first);
    return first.epoch < again.epoch && (writes.hasGivenUp(partition, first) || hasMetALoss);
}

void Audit::checkAgreement(const Replica& leader, BrokerId follower) const {
    const std::string name = nameOf(leader.partition());
    const Replica* copy = world_.broker(follower).replicas().find(leader.partition());
    if (copy == &leader || leader.highWatermark() == 0 || isWithoutPower(follower)) {
        return;
    }
    judge_.require(Invariant::ReplicasAgree,
                   copy != nullptr && copy->log().endOffset() >= leader.highWatermark(),
                   "broker {} is in sync, and its {} ends below the high watermark", follower.value, name);
    const bool isCompacted = world_.metadata().configOf(leader.partition().topic).isCompacted;
    // Whether compaction explains that a replica lacks a record. After an unclean election any gap is
    // accepted, because the later record with the same key may itself have been lost.
    const auto isCompactedAway = [&](const std::optional<Record>& original,
                                     const std::optional<Record>& copied, Offset offset) {
        const std::optional<Record> kept = original ? original : copied;
        const PartitionLog& keeper = original ? leader.log() : copy->log();
        return (!original || !copied) &&
               (!kept || kept->isTombstone() || !keepsCommittedRecords(leader.partition()) ||
                isSuperseded(keeper, *kept, offset) ||
                isAbortedAfter(keeper, keeper.batchHolding(offset)->batch->sequence().id, offset));
    };
    const Offset start = std::max(leader.log().startOffset(), copy->log().startOffset());
    for (Offset offset = start; offset < leader.highWatermark(); ++offset) {
        const std::optional<Record> original = leader.log().recordAt(offset);
        const std::optional<Record> copied = copy->log().recordAt(offset);
        judge_.require(Invariant::ReplicasAgree,
                       isSameRecord(original, copied) ||
                           (isCompacted && isCompactedAway(original, copied, offset)),
                       "broker {} is in sync, and its {} differs at offset {}", follower.value, name, offset);
    }
}

} // namespace lab::test
