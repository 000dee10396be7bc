#pragma once

#include "broker/runtime/delivery.h"

#include <queue>

#include <vector>

namespace lab {

/// Deliveries in order of time, and those of one moment in the order in which they were added.
class DeliveryQueue {
public:
    void push(Instant at, Delivery&& delivery);
    Delivery pop();

    Instant nextTime() const { return order_.empty() ? kNever : order_.top().at; }

private:
    /// Deliveries are large, so they stay in their slots while tickets move through the heap.
    struct Ticket {
        Instant at;
        std::uint64_t sequence = 0;
        std::size_t slot = 0;

        bool operator>(const Ticket& other) const {
            return at != other.at ? at > other.at : sequence > other.sequence;
        }
    };

    std::priority_queue<Ticket, std::vector<Ticket>, std::greater<>> order_;
    std::vector<Delivery> slots_;
    std::vector<std::size_t> freeSlots_;
    std::uint64_t nextSequence_ = 0;
};

} // namespace lab
