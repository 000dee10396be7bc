#include "broker/kafka/clients/producer/record_accumulator.h"

#include <algorithm>

namespace lab {

namespace {

bool isUnsent(const ProducerBatch& batch) {
    return !batch.inFlight;
}

std::vector<RecordBatch> partsOf(const RecordBatch& whole, std::int64_t capacity) {
    std::vector<RecordBatch> parts;
    ProducerSequence next = whole.sequence();
    for (const Record& record : whole.records()) {
        if (parts.empty() || parts.back().sizeInBytes() + parts.back().sizeOf(record) > capacity) {
            parts.emplace_back().setSequence(next);
            parts.back().setType(whole.type());
        }
        parts.back().append(record);
        next.baseSequence += next.isSet() ? 1 : 0;
    }
    return parts;
}

} // namespace

std::optional<std::int64_t> RecordAccumulator::append(TopicPartition partition, const Record& record) {
    Queue& queue = queues_[partition];
    std::int64_t header = 0;
    if (queue.empty() || !queue.back().hasRoomFor(record)) {
        const std::int64_t capacity = std::max(batchSize_, RecordBatch::upperBoundFor(record));
        if (allocated_ + capacity > bufferMemory_) {
            isExhausted_ = true;
            return std::nullopt;
        }
        queue.push_back({.capacity = capacity, .createdAt = record.timestamp});
        ++batches_;
        allocated_ += capacity;
        header = RecordBatch::kHeaderSize;
    }

    isExhausted_ = false;
    RecordBatch& batch = queue.back().open;
    const std::int64_t sizeBefore = batch.sizeInBytes();
    batch.append(record);
    return header + batch.sizeInBytes() - sizeBefore;
}

ProducerBatch* RecordAccumulator::nextToSend(ClientContext& context, Queue& queue) {
    const auto batch = std::ranges::find_if(queue, isUnsent);
    return batch != queue.end() && context.hasReached(batch->retryAt) ? &*batch : nullptr;
}

bool RecordAccumulator::isReady(ClientContext& context, const Queue& queue,
                                const ProducerBatch& batch) const {
    return &batch != &queue.back() || batch.isFull() || isExhausted_ ||
           context.hasReached(batch.createdAt + linger_);
}

void RecordAccumulator::split(Queue& queue, const Queue::iterator& batch, std::int64_t capacity) {
    std::vector<ProducerBatch> parts;
    for (RecordBatch& part : partsOf(batch->contents(), capacity)) {
        parts.push_back({.sealed = std::make_shared<const RecordBatch>(std::move(part)),
                         .capacity = capacity,
                         .createdAt = batch->createdAt,
                         .isSplit = true});
    }
    const auto place = batch - queue.begin();
    remove(queue, batch);
    queue.insert(queue.begin() + place, parts.begin(), parts.end());
    batches_ += std::ssize(parts);
}

void RecordAccumulator::remove(Queue& queue, const Queue::iterator& batch) {
    allocated_ -= batch->isSplit ? 0 : batch->capacity;
    --batches_;
    queue.erase(batch);
}

void RecordAccumulator::dropEmptyQueues() {
    std::erase_if(queues_, [](const auto& entry) { return entry.second.empty(); });
}

const ProducerBatch* RecordAccumulator::oldestOf(TopicPartition partition) const {
    const auto found = queues_.find(partition);
    return found != queues_.end() && !found->second.empty() ? &found->second.front() : nullptr;
}

const ProducerBatch* RecordAccumulator::newestOf(TopicPartition partition) const {
    const auto found = queues_.find(partition);
    return found != queues_.end() && !found->second.empty() ? &found->second.back() : nullptr;
}

std::int64_t RecordAccumulator::unsentBatchesOf(TopicPartition partition) const {
    const auto found = queues_.find(partition);
    return found != queues_.end() ? std::ranges::count_if(found->second, isUnsent) : 0;
}

} // namespace lab
