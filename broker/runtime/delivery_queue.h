#pragma once

#include "broker/runtime/delivery.h"

#include <array>
#include <optional>
#include <vector>

namespace lab {

/// Deliveries in order of time, and those of one moment in the order in which they were added.
///
/// Deliveries are large, so they stay in their slots while tickets move through a heap. In a large cluster
/// many fall in each millisecond; those are chained behind one ticket, which keeps the heap small.
class DeliveryQueue {
public:
    void push(Instant at, Delivery&& delivery);
    Delivery pop();

    Instant nextTime() const { return tickets_.empty() ? kNever : tickets_.front().at; }

private:
    struct Ticket {
        Instant at;
        std::uint64_t sequence = 0;
        /// The first of its chain.
        std::uint32_t slot = 0;

        bool operator>(const Ticket& other) const {
            return at != other.at ? at > other.at : sequence > other.sequence;
        }
    };

    /// The end of the latest chain of a moment.
    struct Tail {
        Instant at = kNever;
        std::uint32_t slot = 0;
    };

    std::uint32_t store(Delivery&& delivery);
    /// Moments share these places. One that has lost its place starts another chain.
    Tail& tailFor(Instant at);

    std::vector<Ticket> tickets_;
    std::vector<Delivery> slots_;
    /// For each slot, the next of its chain. Apart from the deliveries, they stay in the cache.
    std::vector<std::optional<std::uint32_t>> links_;
    std::vector<std::uint32_t> freeSlots_;
    std::array<Tail, 1024> tails_{};
    std::uint64_t nextSequence_ = 0;
};

} // namespace lab
