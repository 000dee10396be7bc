#include "broker/runtime/delivery_queue.h"

namespace lab {

void DeliveryQueue::push(Instant at, Delivery&& delivery) {
    std::size_t slot = slots_.size();
    if (freeSlots_.empty()) {
        slots_.push_back(std::move(delivery));
    } else {
        slot = freeSlots_.back();
        freeSlots_.pop_back();
        slots_[slot] = std::move(delivery);
    }
    order_.push({.at = at, .sequence = nextSequence_++, .slot = slot});
}

Delivery DeliveryQueue::pop() {
    const std::size_t slot = order_.top().slot;
    order_.pop();
    freeSlots_.push_back(slot);
    return std::move(slots_[slot]);
}

} // namespace lab
