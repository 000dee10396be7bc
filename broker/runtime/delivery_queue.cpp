#include "broker/runtime/delivery_queue.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace lab {

void DeliveryQueue::push(Instant at, Delivery&& delivery) {
    // It would never be taken, and kNever marks a free place among the tails.
    if (at == kNever) {
        return;
    }
    const std::uint32_t slot = store(std::move(delivery));
    Tail& tail = tailFor(at);
    if (tail.at == at) {
        links_[tail.slot] = slot;
    } else {
        tickets_.push_back({.at = at, .sequence = nextSequence_++, .slot = slot});
        std::ranges::push_heap(tickets_, std::greater());
    }
    tail = {at, slot};
}

Delivery DeliveryQueue::pop() {
    Ticket& first = tickets_.front();
    const std::uint32_t slot = first.slot;
    if (const std::optional<std::uint32_t> next = std::exchange(links_[slot], std::nullopt)) {
        first.slot = *next;
    } else {
        if (Tail& tail = tailFor(first.at); tail.at == first.at && tail.slot == slot) {
            tail = {};
        }
        std::ranges::pop_heap(tickets_, std::greater());
        tickets_.pop_back();
    }
    freeSlots_.push_back(slot);
    return std::move(slots_[slot]);
}

std::uint32_t DeliveryQueue::store(Delivery&& delivery) {
    if (freeSlots_.empty()) {
        slots_.push_back(std::move(delivery));
        links_.emplace_back();
        return static_cast<std::uint32_t>(slots_.size() - 1);
    }
    const std::uint32_t slot = freeSlots_.back();
    freeSlots_.pop_back();
    slots_[slot] = std::move(delivery);
    return slot;
}

DeliveryQueue::Tail& DeliveryQueue::tailFor(Instant at) {
    return tails_[static_cast<std::size_t>((at - kStart).count()) % tails_.size()];
}

} // namespace lab
