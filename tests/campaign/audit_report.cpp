#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/random_transactions.h"

namespace lab::test {

namespace {

/// Whether `stored` is the write that was acknowledged. Under acks=0 no answer names the offsets, but there
/// is only one attempt, so any stored copy is that write.
bool isWrite(const WrittenRange& acked, const StoredBatch& stored) {
    return acked.from == acked.to || (acked.from == stored.baseOffset && acked.epoch == stored.leaderEpoch);
}

} // namespace

void Audit::checkReport() const {
    checkElectionEvents();
    checkLossEvents();
    for (const GroupSpec& group : scenario_.setup.groups) {
        checkConsumption(group);
        checkOutputTotals(group);
    }
    std::map<NodeId, std::int64_t> acked;
    for (const callback::SendCompleted& outcome : witness_.writes().acked()) {
        acked[outcome.producer] += outcome.batch->recordCount();
    }
    for (const ProducerSpec& producer : scenario_.setup.producers) {
        const NodeId node = world_.names().nodes.at(producer.name);
        const std::int64_t reported = world_.ledger().totalsOf(node).acked;
        judge_.require(Invariant::ReportIsTrue, reported == acked[node], "{} had {} acknowledged, not {}",
                       producer.name, acked[node], reported);
    }
}

void Audit::checkElectionEvents() const {
    for (const Event& event : world_.events()) {
        const auto* elections = event.as<event::LeadersChanged>();
        if (elections == nullptr) {
            continue;
        }
        for (const event::LeadersChanged::Change& change : elections->changes) {
            const bool wasUnclean = witness_.elections().wasUnclean({change.partition, change.epoch});
            judge_.require(Invariant::ReportIsTrue, change.isUnclean() == wasUnclean,
                           "the election of epoch {} of {} was {}", change.epoch.value,
                           nameOf(change.partition), wasUnclean ? "unclean" : "clean");
        }
    }
}

void Audit::checkLossEvents() const {
    std::int64_t inEvents = 0;
    for (const Event& event : world_.events()) {
        if (const auto* loss = event.as<event::RecordsLost>()) {
            inEvents += loss->records;
        } else if (const auto* restored = event.as<event::RecordsRestored>()) {
            inEvents -= restored->records;
        }
    }
    std::int64_t inTotals = 0;
    for (const std::string& writer : scenario_.setup.writers()) {
        inTotals += world_.ledger().totalsOf(world_.names().nodes.at(writer)).lost;
    }
    judge_.require(Invariant::ReportIsTrue, inEvents == inTotals,
                   "{} records are lost, and events tell of {}", inTotals, inEvents);
}

void Audit::checkConsumption(const GroupSpec& group) const {
    const GroupId& id = group.id;
    ConsumptionTotals seen;
    // Skips are not compared after the administrator has reset the group's offsets, or after a loss of
    // records, when one offset can stand for several records.
    bool canCountSkips = !group.isShare && !witness_.offsets().wasReset(id);
    for (const auto& [place, progress] : witness_.offsets().progress()) {
        if (place.first == id) {
            seen.processed += progress.timesProcessed;
            seen.duplicates += progress.timesProcessed - std::ssize(progress.processed);
            const std::optional<std::int64_t> skipped = skippedIn(id, place.second, progress);
            seen.skipped += skipped.value_or(0);
            canCountSkips = canCountSkips && skipped;
        }
    }
    const ConsumptionTotals reported = world_.ledger().totalsOf(id);
    judge_.require(Invariant::ReportIsTrue,
                   reported.processed == seen.processed && reported.duplicates == seen.duplicates,
                   "group {} processed {} with {} duplicates, not {} with {}", id.value, seen.processed,
                   seen.duplicates, reported.processed, reported.duplicates);
    if (canCountSkips) {
        judge_.require(Invariant::ReportIsTrue, reported.skipped == seen.skipped,
                       "group {} skipped {}, not {}", id.value, seen.skipped, reported.skipped);
    }
}

/// Empty if the log cannot tell, because it has lost records, or no longer shows where the markers were.
std::optional<std::int64_t> Audit::skippedIn(const GroupId& id, TopicPartition partition,
                                             const Progress& progress) const {
    if (!keepsCommittedRecords(partition)) {
        return std::nullopt;
    }
    if (scenario_.setup.transactionalClients().empty()) {
        return progress.passed() - std::ssize(progress.processed);
    }
    const Replica* leader = currentLeaderReplica(partition);
    const CoordinatedGroup* group = world_.group(id);
    if (leader == nullptr || group == nullptr || !keepsEveryRecord(partition.topic) ||
        !keepsCommittedRecords(world_.metadata().offsetsPartitionOf(id))) {
        return std::nullopt;
    }
    const LogOutcomes outcomes(leader->log());
    std::int64_t skipped = 0;
    for (Offset offset = 0;
         offset < std::max(progress.passed(), group->offsets.committed(partition).value_or(0)); ++offset) {
        skipped += outcomes.isHidden(offset) || progress.hasProcessed(offset, *leader->log().recordAt(offset))
                       ? 0
                       : 1;
    }
    return skipped;
}

void Audit::checkOutputTotals(const GroupSpec& group) const {
    const std::optional<OutputTotals> reported = world_.outputOf(group.id);
    if (!reported) {
        return;
    }
    std::int64_t written = 0;
    std::set<std::tuple<TopicPartition, Offset, LeaderEpoch>> inputs;
    for (const TopicPartition partition :
         world_.metadata().partitionsOf({world_.names().topics.at(std::string(kOutputTopic))})) {
        const Replica* leader = currentLeaderReplica(partition);
        if (leader == nullptr || !keepsCommittedRecords(partition) ||
            leader->highWatermark() < leader->log().endOffset()) {
            return;
        }
        const LogOutcomes outcomes(leader->log());
        if (outcomes.firstWithoutMarker() < leader->highWatermark()) {
            return;
        }
        for (const auto& [input, status] : outcomes.outputs()) {
            if (status != TransactionStatus::Aborted && *world_.groupOfConsumer(input.consumer) == group.id) {
                ++written;
                inputs.emplace(input.partition, input.offset, input.epoch);
            }
        }
    }
    judge_.require(Invariant::ReportIsTrue,
                   reported->written == written && reported->duplicates == written - std::ssize(inputs),
                   "group {} has written {} for {} inputs, not {} with {} duplicates", group.id.value,
                   written, inputs.size(), reported->written, reported->duplicates);
}

/// Topics with retention or compaction are left out, as their logs cannot show whether a missing record was
/// lost.
void Audit::checkLostRecords() const {
    for (const ProducerSpec& producer : scenario_.setup.producers) {
        const TopicId topic = world_.names().topics.at(producer.topic);
        if (!keepsEveryRecord(topic)) {
            continue;
        }
        const NodeId node = world_.names().nodes.at(producer.name);
        const std::int64_t lost = recordsLostBy(node);
        const std::int64_t reported = world_.ledger().totalsOf(node).lost;
        judge_.require(Invariant::ReportIsTrue, reported == lost, "{} has lost {} records, not {}",
                       producer.name, lost, reported);
    }
}

/// Counts the producer's acknowledged records that are not at their acknowledged offsets. A copy that an
/// unanswered attempt has left at another offset does not save a record.
std::int64_t Audit::recordsLostBy(NodeId producer) const {
    std::map<RecordIdentity, WrittenRange> missing;
    std::set<TopicPartition> partitions;
    for (const callback::SendCompleted& outcome : witness_.writes().acked()) {
        if (outcome.producer == producer) {
            partitions.insert(outcome.result.partition);
            for (const Record& record : outcome.batch->records()) {
                missing[identityOf(record)] = outcome.result.written;
            }
        }
    }
    const auto strikeOff = [&](const StoredBatch& stored) {
        for (const Record& record : stored.batch->records()) {
            const auto acked = missing.find(identityOf(record));
            if (acked != missing.end() && isWrite(acked->second, stored)) {
                missing.erase(acked);
            }
        }
        return true;
    };
    for (const TopicPartition partition : partitions) {
        currentLeaderReplica(partition)->log().scanBackwards(strikeOff);
    }
    return std::ssize(missing);
}

} // namespace lab::test
