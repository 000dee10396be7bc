#pragma once

#include "broker/kafka/storage/record.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace lab {

/// Neighbours in a batch that differ only in their offsets and numbers, which rise evenly. A fast producer's
/// records of one millisecond are one series, so memory and time follow its requests, and not its records.
struct RecordSeries {
    Record first;
    /// How many records of the batch come before the first.
    std::int32_t index = 0;
    std::int16_t count = 1;
    std::int16_t numberStep = 0;

    /// Takes the record as its last, if that continues the series.
    bool tryToAdd(const Record& record);
    Record at(std::int64_t indexInBatch) const;
};

/// Consecutive records of a batch, which must outlive this view. Each record is made when it is read.
class Records : public std::ranges::view_interface<Records> {
public:
    class Iterator {
    public:
        using value_type = Record;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(std::span<const RecordSeries> series, std::int64_t index) : series_(series), index_(index) {}

        Record operator*() const { return holding(series_, index_)->at(index_); }
        bool operator==(const Iterator& other) const { return index_ == other.index_; }
        Iterator& operator++() { return *this = {series_, index_ + 1}; }
        Iterator& operator--() { return *this = {series_, index_ - 1}; }
        Iterator operator++(int) { return {series_, index_++}; }
        Iterator operator--(int) { return {series_, index_--}; }

    private:
        std::span<const RecordSeries> series_;
        std::int64_t index_ = 0;
    };

    Records() = default;
    /// `from` and `to` are indexes among the batch's records.
    Records(std::span<const RecordSeries> series, std::int64_t from, std::int64_t to)
        : series_(series), from_(from), to_(to) {}

    Iterator begin() const { return {series_, from_}; }
    Iterator end() const { return {series_, to_}; }
    std::size_t size() const { return static_cast<std::size_t>(to_ - from_); }
    Record operator[](std::size_t place) const {
        return *Iterator(series_, from_ + static_cast<std::int64_t>(place));
    }
    /// That many, or all if there are fewer.
    Records first(std::int64_t count) const { return {series_, from_, from_ + std::min(count, to_ - from_)}; }

    /// The sum of Record::payloadBytes().
    std::int64_t payloadBytes() const;
    /// How many records come before the first poison record, or all if there is none.
    std::int64_t countBeforePoison() const;

private:
    /// The series that has the record with this index.
    static std::span<const RecordSeries>::iterator holding(std::span<const RecordSeries> series,
                                                           std::int64_t index);
    /// The series that have any of these records.
    std::span<const RecordSeries> overlapping() const;

    std::span<const RecordSeries> series_;
    std::int64_t from_ = 0;
    std::int64_t to_ = 0;
};

} // namespace lab
