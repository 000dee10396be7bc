#include "broker/kafka/clients/producer/record_accumulator.h"

#include <algorithm>

namespace lab {

void RecordAccumulator::append(TopicPartition partition, Record record) {
    Queue& queue = queues_[partition];
    const auto fitsInto = [&](const ProducerBatch& batch) {
        return !batch.sealed && batch.open.sizeInBytes() + batch.open.sizeOf(record) <= batchSize_;
    };
    if (queue.empty() || !fitsInto(queue.back())) {
        queue.push_back({.createdAt = record.timestamp});
        bytes_ += RecordBatch::kHeaderSize;
    }
    bytes_ += queue.back().open.sizeOf(record);
    queue.back().open.append(std::move(record));
}

ProducerBatch* RecordAccumulator::nextReady(ClientContext& context, Queue& queue, bool isFlushing) const {
    const auto batch =
        std::ranges::find_if(queue, [](const ProducerBatch& queued) { return !queued.inFlight; });
    if (batch == queue.end() || !context.hasReached(batch->retryAt)) {
        return nullptr;
    }
    const bool isFull = &*batch != &queue.back() || batch->contents().sizeInBytes() >= batchSize_;
    const bool isReady = isFull || isFlushing || !hasRoom() || context.hasReached(batch->createdAt + linger_);
    return isReady ? &*batch : nullptr;
}

void RecordAccumulator::remove(Queue& queue, const Queue::iterator& batch) {
    bytes_ -= batch->contents().sizeInBytes();
    queue.erase(batch);
}

const ProducerBatch* RecordAccumulator::oldestOf(TopicPartition partition) const {
    const auto found = queues_.find(partition);
    return found != queues_.end() && !found->second.empty() ? &found->second.front() : nullptr;
}

void RecordAccumulator::dropEmptyQueues() {
    std::erase_if(queues_, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace lab
