#include "broker/runtime/delivery_queue.h"

#include <algorithm>
#include <functional>

namespace lab {

void DeliveryQueue::push(Instant at, Delivery&& delivery) {
    // It would never be taken, and kNever marks a free place among the latest tickets.
    if (at == kNever) {
        return;
    }
    Ticket& latest = latestFor(at);
    if (latest.at != at) {
        latest = issueTicket(at);
    }
    bundles_[latest.bundle].push_back(std::move(delivery));
}

Delivery& DeliveryQueue::pop() {
    if (taken_ == open_.size()) {
        openNextBundle();
    }
    return open_[taken_++];
}

std::size_t DeliveryQueue::size() const {
    std::size_t count = open_.size() - taken_;
    for (const Ticket& ticket : tickets_) {
        count += bundles_[ticket.bundle].size();
    }
    return count;
}

DeliveryQueue::Ticket DeliveryQueue::issueTicket(Instant at) {
    if (freeBundles_.empty()) {
        freeBundles_.push_back(bundles_.size());
        bundles_.emplace_back();
    }
    const Ticket ticket{.at = at, .sequence = nextSequence_++, .bundle = freeBundles_.back()};
    freeBundles_.pop_back();
    tickets_.push_back(ticket);
    std::ranges::push_heap(tickets_, std::greater());
    return ticket;
}

void DeliveryQueue::openNextBundle() {
    // Bundles keep their room for the next moment, but not all of them that of the largest burst.
    constexpr std::size_t kMostRoomKept = 64;
    std::ranges::pop_heap(tickets_, std::greater());
    const Ticket ticket = tickets_.back();
    tickets_.pop_back();
    if (Ticket& latest = latestFor(ticket.at); latest.sequence == ticket.sequence) {
        latest = {};
    }
    open_.clear();
    if (open_.capacity() > kMostRoomKept) {
        open_.shrink_to_fit();
    }
    open_.swap(bundles_[ticket.bundle]);
    freeBundles_.push_back(ticket.bundle);
    openAt_ = ticket.at;
    taken_ = 0;
}

DeliveryQueue::Ticket& DeliveryQueue::latestFor(Instant at) {
    return latest_[static_cast<std::size_t>((at - kStart).count()) % latest_.size()];
}

} // namespace lab
