#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace lab {

/// An append-only list that is cheap to copy: full chunks are immutable and shared between copies.
template <typename T>
class ChunkedList {
public:
    class Iterator {
    public:
        Iterator(const ChunkedList* list, std::size_t index) : list_(list), index_(index) {}

        const T& operator*() const { return (*list_)[index_]; }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++() {
            ++index_;
            return *this;
        }

    private:
        const ChunkedList* list_;
        std::size_t index_;
    };

    void append(T item) {
        tail_.push_back(std::move(item));
        if (tail_.size() == kChunkSize) {
            chunks_.push_back(std::make_shared<const std::vector<T>>(std::exchange(tail_, {})));
        }
    }

    std::size_t size() const { return (chunks_.size() * kChunkSize) + tail_.size(); }
    bool empty() const { return size() == 0; }
    const T& back() const { return (*this)[size() - 1]; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    const T& operator[](std::size_t index) const {
        const std::size_t chunk = index / kChunkSize;
        const std::vector<T>& items = chunk < chunks_.size() ? *chunks_[chunk] : tail_;
        return items[index % kChunkSize];
    }

    /// The index of the first item for which `isBefore` is false. All items for which it is true must come
    /// first.
    template <typename Predicate>
    std::size_t partitionPoint(Predicate isBefore) const {
        std::size_t low = 0;
        std::size_t high = size();
        while (low < high) {
            const std::size_t middle = low + ((high - low) / 2);
            if (isBefore((*this)[middle])) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

private:
    static constexpr std::size_t kChunkSize = 128;

    std::vector<std::shared_ptr<const std::vector<T>>> chunks_;
    std::vector<T> tail_;
};

} // namespace lab
