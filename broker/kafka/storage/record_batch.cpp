#include "broker/kafka/storage/record_batch.h"

#include "broker/core/bytes.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

std::int64_t fieldSize(std::int64_t length) {
    return varintSize(length) + std::max<std::int64_t>(length, 0);
}

std::int64_t headersSize(const std::vector<RecordHeader>& headers) {
    std::int64_t size = varintSize(std::ssize(headers));
    for (const auto& [key, value] : headers) {
        size += fieldSize(std::ssize(key)) + fieldSize(value ? std::ssize(*value) : -1);
    }
    return size;
}

} // namespace

RecordBatch::RecordBatch(const std::vector<Record>& records, std::int32_t offsetCount,
                         std::optional<Instant> deleteHorizon)
    : offsetCount_(offsetCount), deleteHorizon_(deleteHorizon) {
    // A real producer's timestamps may be from before the run.
    maxTimestamp_ = records.empty() ? kStart : records.front().timestamp;
    series_.reserve(records.size());
    for (const Record& record : records) {
        add(record);
        sizeInBytes_ += sizeOf(record, record.offsetDelta);
    }
    series_.shrink_to_fit();
}

void RecordBatch::append(Record record) {
    sizeInBytes_ += sizeOf(record);
    record.offsetDelta = offsetCount_++;
    add(std::move(record));
}

void RecordBatch::add(Record record) {
    maxTimestamp_ = std::max(maxTimestamp_, record.timestamp);
    if (series_.empty() || !series_.back().tryToAdd(record)) {
        series_.push_back({std::move(record), recordCount_});
    }
    ++recordCount_;
}

/// How many records have a lower offset delta than that.
std::int64_t RecordBatch::countBelow(std::int64_t offsetDelta) const {
    // Only compaction leaves gaps.
    if (recordCount_ == offsetCount_) {
        return std::clamp<std::int64_t>(offsetDelta, 0, recordCount_);
    }
    const auto endOf = [](const RecordSeries& series) {
        return series.first.offsetDelta + series.count;
    };
    const auto next = std::ranges::upper_bound(series_, offsetDelta, {}, endOf);
    return next == series_.end()
               ? recordCount_
               : next->index + std::max<std::int64_t>(offsetDelta - next->first.offsetDelta, 0);
}

void RecordBatch::setVerbatim(SharedBytes bytes) {
    constexpr std::int64_t kBytesBeforeChecksum = 17;
    sizeInBytes_ = kBytesBeforeChecksum + std::ssize(*bytes);
    verbatim_ = std::move(bytes);
}

std::int64_t RecordBatch::upperBoundFor(const Record& record) {
    // The record's length, attributes, timestamp and offset, each with its longest varint.
    constexpr std::int64_t kMostOverhead = 21;
    return kHeaderSize + kMostOverhead + fieldSize(record.keySize()) + fieldSize(record.valueSize()) +
           headersSize(record.headers());
}

std::int64_t RecordBatch::sizeOf(const Record& record) const {
    return sizeOf(record, offsetCount_);
}

std::int64_t RecordBatch::sizeOf(const Record& record, std::int32_t offsetDelta) const {
    constexpr std::int64_t kAttributesSize = 1;
    const Duration timestampDelta = series_.empty() ? Duration(0) : record.timestamp - baseTimestamp();
    const std::int64_t body = kAttributesSize + varintSize(timestampDelta.count()) + varintSize(offsetDelta) +
                              fieldSize(record.keySize()) + fieldSize(record.valueSize()) +
                              headersSize(record.headers());
    return varintSize(body) + body;
}

RecordRun RecordRun::take(std::int64_t count) {
    const Records all = records();
    const Offset cut =
        count < std::ssize(all) ? source.offsetOf(all[static_cast<std::size_t>(count) - 1]) + 1 : to;
    return {partition, std::exchange(from, cut), cut, source};
}

} // namespace lab
