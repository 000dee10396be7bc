#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

namespace {

bool readsCommitted(const GroupSpec& group) {
    const auto isolation = group.config.find("isolation.level");
    return isolation != group.config.end() && isolation->second == "read_committed";
}

bool hasOnlyTransactionalOutput(const GroupSpec& group) {
    return !group.consumers.empty() && std::ranges::all_of(group.consumers, [](const ConsumerSpec& consumer) {
        return consumer.producerConfig.contains(kTransactionalIdKey);
    });
}

} // namespace

void Audit::checkTransactions(bool isQuiet) const {
    if (scenario_.setup.transactionalClients().empty()) {
        return;
    }
    Outcomes outcomes;
    for (const TopicPartition partition : world_.metadata().partitions()) {
        if (const Replica* leader = currentLeaderReplica(partition);
            leader != nullptr && !isInternal(partition.topic) && keepsCommittedRecords(partition)) {
            outcomes.emplace(partition, LogOutcomes(leader->log()));
        }
    }
    for (const TransactionWitness::Transaction& transaction : witness_.transactions().transactions()) {
        checkWhole(transaction, outcomes, isQuiet);
    }
    for (const GroupSpec& group : scenario_.setup.groups) {
        checkHidden(group, outcomes);
        if (hasOnlyTransactionalOutput(group)) {
            checkOutput(group, outcomes);
        }
    }
}

bool Audit::keepsTransactionState() const {
    return std::ranges::all_of(world_.metadata().partitionsOf({kTransactionStateTopic}),
                               [this](TopicPartition partition) { return keepsCommittedRecords(partition); });
}

bool Audit::keepsEveryRecord(TopicId topic) const {
    return !mayExpire(topic) && !world_.metadata().configOf(topic).isCompacted;
}

void Audit::checkWhole(const TransactionWitness::Transaction& transaction, const Outcomes& outcomes,
                       bool isQuiet) const {
    const auto isKept = [&](const ProduceRequest::Partition& sent) {
        return keepsCommittedRecords(sent.partition);
    };
    if (!keepsTransactionState() || !std::ranges::all_of(transaction.batches, isKept)) {
        return;
    }
    std::set<TransactionStatus> found;
    for (const auto& [partition, batch] : transaction.batches) {
        const auto log = outcomes.find(partition);
        for (const Record& record : log != outcomes.end() ? batch->records() : Records()) {
            // A record that is in no log counts as aborted, as no reader will get it.
            if (const std::optional<TransactionStatus> status = log->second.of(record)) {
                found.insert(*status);
            } else if (keepsEveryRecord(partition.topic)) {
                found.insert(TransactionStatus::Aborted);
            }
        }
    }

    const bool isWanted = transaction.wanted == TransactionResult::Commit;
    const bool isVisible = found.contains(TransactionStatus::Committed);
    const bool isHidden = found.contains(TransactionStatus::Aborted);
    const std::string& id = transaction.id.value;
    judge_.require(Invariant::TransactionIsWhole, isWanted || !isVisible,
                   "a transaction of {} is visible, though it was never committed", id);
    judge_.require(Invariant::TransactionIsWhole,
                   !(isHidden && (isVisible || (isWanted && transaction.isConfirmed))),
                   "a committed transaction of {} is partly hidden", id);
    judge_.require(Invariant::TransactionIsWhole,
                   !isQuiet || !found.contains(TransactionStatus::Open) || !canEndTransactions() ||
                       !isVisible,
                   "a committed transaction of {} is still open in a partition", id);
}

/// Whether every coordinator and every leader can write. A marker needs min.insync.replicas like any record.
bool Audit::canEndTransactions() const {
    const MetadataImage& image = world_.metadata();
    return std::ranges::none_of(image.partitions(), [&image](TopicPartition partition) {
        return image.find(partition)->isUnderMinIsr(image.configOf(partition.topic).minInsyncReplicas);
    });
}

void Audit::checkHidden(const GroupSpec& group, const Outcomes& outcomes) const {
    for (const auto& [place, progress] : witness_.offsets().progress()) {
        const auto log = outcomes.find(place.second);
        if (place.first != group.id || log == outcomes.end()) {
            continue;
        }
        for (const auto& [position, record] : progress.processed) {
            const Offset offset = position.first;
            judge_.require(Invariant::AbortedStaysHidden, !log->second.isMarker(offset),
                           "group {} has processed the marker at offset {} of {}", group.id.value, offset,
                           nameOf(place.second));
            const bool isStable = !log->second.isAborted(offset) && offset < log->second.firstWithoutMarker();
            judge_.require(Invariant::AbortedStaysHidden, isStable || !readsCommitted(group),
                           "group {} has processed offset {} of {}, which is aborted or not stable",
                           group.id.value, offset, nameOf(place.second));
        }
    }
}

void Audit::checkOutput(const GroupSpec& group, const Outcomes& outcomes) const {
    const TopicPartition home = world_.metadata().offsetsPartitionOf(group.id);
    const Partitions outputs =
        world_.metadata().partitionsOf({world_.names().topics.at(*group.consumers.front().output)});
    const auto isKnown = [&outcomes](TopicPartition partition) {
        return outcomes.contains(partition);
    };
    if (witness_.offsets().wasReset(group.id) || !keepsTransactionState() || !keepsCommittedRecords(home) ||
        currentLeaderReplica(home) == nullptr || world_.group(group.id) == nullptr ||
        !std::ranges::all_of(outputs, isKnown)) {
        return;
    }

    std::map<std::pair<TopicPartition, Offset>, int> visible;
    std::set<std::pair<TopicPartition, Offset>> unaborted;
    for (const TopicPartition partition : outputs) {
        for (const auto& [input, status] : outcomes.at(partition).outputs()) {
            if (*world_.groupOfConsumer(input.consumer) != group.id || !isKnown(input.partition) ||
                status == TransactionStatus::Aborted) {
                continue;
            }
            unaborted.emplace(input.partition, input.offset);
            const int copies = visible[{input.partition, input.offset}] +=
                status == TransactionStatus::Committed ? 1 : 0;
            judge_.require(Invariant::OutputExactlyOnce, copies <= 1,
                           "group {} has two outputs for offset {} of {}", group.id.value, input.offset,
                           nameOf(input.partition));
        }
    }
    for (const auto& [partition, commit] : world_.group(group.id)->offsets.commits()) {
        if (isKnown(partition) && keepsEveryRecord(partition.topic) && readsFromEarliest(group)) {
            checkNoGap(group.id, {partition, commit.offset}, outcomes.at(partition), unaborted);
        }
    }
}

void Audit::checkNoGap(const GroupId& id, PartitionOffset commit, const LogOutcomes& inputs,
                       const std::set<std::pair<TopicPartition, Offset>>& withOutput) const {
    const PartitionLog& log = currentLeaderReplica(commit.partition)->log();
    for (Offset offset = 0; offset < commit.offset; ++offset) {
        judge_.require(Invariant::OutputExactlyOnce,
                       withOutput.contains({commit.partition, offset}) || inputs.isHidden(offset) ||
                           log.recordAt(offset)->payload->isPoison,
                       "group {} has no output for offset {} of {}", id.value, offset,
                       nameOf(commit.partition));
    }
}

} // namespace lab::test
