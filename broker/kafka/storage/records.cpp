#include "broker/kafka/storage/records.h"

#include <limits>

namespace lab {

bool RecordSeries::tryToAdd(const Record& record) {
    constexpr std::int64_t kHighest = std::numeric_limits<std::int16_t>::max();
    const std::int64_t distance = record.number - first.number;
    // A real client's records are packed. They differ in size, and their numbers are positions of bytes.
    const bool isAlike = record.payload == first.payload && !record.payload->packed &&
                         record.timestamp == first.timestamp && record.partitionedBy == first.partitionedBy &&
                         record.partitionedAmong == first.partitionedAmong;
    const bool isNext =
        record.offsetDelta == first.offsetDelta + count &&
        (count == 1 ? distance >= 0 && distance <= kHighest : distance == std::int64_t{count} * numberStep);
    if (!isAlike || !isNext || count == kHighest) {
        return false;
    }
    numberStep = count == 1 ? static_cast<std::int16_t>(distance) : numberStep;
    ++count;
    return true;
}

Record RecordSeries::at(std::int64_t indexInBatch) const {
    Record record = first;
    record.number += (indexInBatch - index) * numberStep;
    record.offsetDelta += static_cast<std::int32_t>(indexInBatch - index);
    return record;
}

std::int64_t Records::payloadBytes() const {
    std::int64_t bytes = 0;
    for (const RecordSeries& series : overlapping()) {
        const std::int64_t from = std::max<std::int64_t>(from_, series.index);
        const std::int64_t to = std::min<std::int64_t>(to_, series.index + series.count);
        if (series.first.payload->keyCycle == 0 || series.count == 1) {
            bytes += (to - from) * series.first.payloadBytes();
            continue;
        }
        // Keys that cycle differ in length.
        for (std::int64_t index = from; index < to; ++index) {
            bytes += series.at(index).payloadBytes();
        }
    }
    return bytes;
}

std::int64_t Records::countBeforePoison() const {
    for (const RecordSeries& series : overlapping()) {
        if (series.first.payload->isPoison) {
            return std::max<std::int64_t>(series.index - from_, 0);
        }
    }
    return to_ - from_;
}

auto Records::holding(std::span<const RecordSeries> series, std::int64_t index)
    -> std::span<const RecordSeries>::iterator {
    return std::ranges::upper_bound(series.subspan(1), index, {}, &RecordSeries::index) - 1;
}

std::span<const RecordSeries> Records::overlapping() const {
    if (from_ == to_) {
        return {};
    }
    return {holding(series_, from_), holding(series_, to_ - 1) + 1};
}

} // namespace lab
