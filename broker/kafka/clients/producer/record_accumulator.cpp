#include "broker/kafka/clients/producer/record_accumulator.h"

#include "broker/core/insert_sorted.h"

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
        ++countsByCreation_[record.timestamp];
        noteUnsent(partition);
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

void RecordAccumulator::noteUnsent(TopicPartition partition) {
    insertSorted(withUnsent_, partition);
}

void RecordAccumulator::split(TopicPartition partition, const Queue::iterator& batch, std::int64_t capacity) {
    for (RecordBatch& part : partsOf(batch->contents(), capacity)) {
        queueOf(partition).insert(batch, {.sealed = std::make_shared<const RecordBatch>(std::move(part)),
                                          .capacity = capacity,
                                          .createdAt = batch->createdAt,
                                          .isSplit = true});
        ++countsByCreation_[batch->createdAt];
    }
    remove(partition, batch);
    noteUnsent(partition);
}

void RecordAccumulator::remove(TopicPartition partition, const Queue::iterator& batch) {
    allocated_ -= batch->isSplit ? 0 : batch->capacity;
    if (--countsByCreation_.at(batch->createdAt) == 0) {
        countsByCreation_.erase(batch->createdAt);
    }
    queueOf(partition).erase(batch);
}

Partitions RecordAccumulator::partitions() const {
    Partitions partitions = queues_.partitions();
    std::erase_if(partitions, [this](TopicPartition partition) { return batchesOf(partition).empty(); });
    return partitions;
}

const Partitions& RecordAccumulator::partitionsWithUnsent() {
    std::erase_if(withUnsent_, [this](TopicPartition partition) {
        return std::ranges::none_of(queueOf(partition), isUnsent);
    });
    return withUnsent_;
}

const RecordAccumulator::Queue& RecordAccumulator::batchesOf(TopicPartition partition) const {
    static const Queue kNone;
    const Queue* queue = queues_.find(partition);
    return queue != nullptr ? *queue : kNone;
}

const ProducerBatch* RecordAccumulator::oldestOf(TopicPartition partition) const {
    const Queue& queue = batchesOf(partition);
    return queue.empty() ? nullptr : &queue.front();
}

const ProducerBatch* RecordAccumulator::newestOf(TopicPartition partition) const {
    const Queue& queue = batchesOf(partition);
    return queue.empty() ? nullptr : &queue.back();
}

std::int64_t RecordAccumulator::unsentBatchesOf(TopicPartition partition) const {
    return std::ranges::count_if(batchesOf(partition), isUnsent);
}

} // namespace lab
