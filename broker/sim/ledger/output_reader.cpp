#include "broker/sim/ledger/output_reader.h"

namespace lab {

namespace {

bool isUnabortedOutput(const PartitionLog& log, const StoredBatch& stored) {
    return stored.batch->records().front().payload->madeFrom &&
           log.transactions().statusOf(stored) != TransactionStatus::Aborted;
}

} // namespace

void OutputReader::follow(const GroupId& group, NodeId consumer, TopicId topic) {
    topics_.insert(topic);
    groups_[consumer] = group;
    outputs_.try_emplace(group);
}

void OutputReader::onHighWatermark(TopicPartition partition, const PartitionLog& log, Offset highWatermark) {
    if (!topics_.contains(partition.topic)) {
        return;
    }
    Progress& progress = progress_[partition];
    log.scan(progress.position, log.lastStableOffset(highWatermark), [&](const StoredBatch& stored) {
        progress.position = stored.endOffset();
        if (isUnabortedOutput(log, stored)) {
            progress.batches.append(stored);
            count(*stored.batch);
        }
    });
}

void OutputReader::onLeaderChanged(TopicPartition partition, const PartitionHistory& history) {
    const auto found = progress_.find(partition);
    if (found == progress_.end()) {
        return;
    }
    Progress kept;
    for (const StoredBatch& stored : found->second.batches) {
        if (history.missingOf({stored.leaderEpoch, stored.baseOffset, stored.endOffset()}) == 0) {
            kept.batches.append(stored);
            kept.position = stored.endOffset();
        }
    }
    if (std::exchange(found->second, kept).batches.size() == kept.batches.size()) {
        return;
    }

    for (auto& [group, output] : outputs_) {
        output = {};
    }
    for (const auto& [read, progress] : progress_) {
        for (const StoredBatch& stored : progress.batches) {
            count(*stored.batch);
        }
    }
}

const OutputReader::Output* OutputReader::outputOf(const GroupId& group) const {
    const auto found = outputs_.find(group);
    return found != outputs_.end() ? &found->second : nullptr;
}

std::vector<InputRecord> OutputReader::unreadIn(TopicPartition partition, const PartitionLog& log,
                                                const GroupId& group) const {
    const auto found = progress_.find(partition);
    std::vector<InputRecord> inputs;
    log.scan(found != progress_.end() ? found->second.position : 0, log.endOffset(),
             [&](const StoredBatch& stored) {
                 const Records records = stored.batch->records();
                 if (isUnabortedOutput(log, stored) &&
                     groups_.at(records.front().payload->madeFrom->consumer) == group) {
                     for (const Record& record : records) {
                         inputs.push_back(*record.payload->madeFrom);
                     }
                 }
             });
    return inputs;
}

std::int64_t OutputReader::recordsRead() const {
    std::int64_t records = 0;
    for (const auto& [group, output] : outputs_) {
        records += output.written;
    }
    return records;
}

void OutputReader::count(const RecordBatch& batch) {
    Output& output = outputs_.at(groups_.at(batch.records().front().payload->madeFrom->consumer));
    output.written += batch.recordCount();
    for (const Record& record : batch.records()) {
        const InputRecord& input = *record.payload->madeFrom;
        output.inputs[input.partition][input.epoch].add(input.offset, input.offset + 1);
    }
}

} // namespace lab
