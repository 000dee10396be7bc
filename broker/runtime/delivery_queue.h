#pragma once

#include "broker/core/time.h"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace lab {

/// Deliveries in order of time, and those of one moment in the order in which they were added.
///
/// In a large cluster many fall in each millisecond. So the deliveries of one moment are kept together in a
/// vector, a "bundle". The heap holds only a "ticket" for each bundle, with its time and index.
template <typename Delivery>
class DeliveryQueue {
public:
    /// `at` must not be earlier than the time of the delivery that was popped last.
    void push(Instant at, Delivery&& delivery);
    /// The result stays valid until the next pop().
    Delivery& pop();

    std::size_t size() const;

    Instant nextTime() const {
        if (taken_ < open_.size()) {
            return openAt_;
        }
        return tickets_.empty() ? kNever : tickets_.front().at;
    }

private:
    using Bundle = std::vector<Delivery>;

    struct Ticket {
        Instant at = kNever;
        std::uint64_t sequence = 0;
        std::size_t bundle = 0;

        bool operator>(const Ticket& other) const {
            return at != other.at ? at > other.at : sequence > other.sequence;
        }
    };

    Ticket issueTicket(Instant at);
    void openNextBundle();
    /// The slot that caches the newest ticket for `at`. Different moments can share a slot; a moment whose
    /// ticket has been overwritten simply starts another bundle.
    Ticket& latestFor(Instant at);

    std::vector<Ticket> tickets_;
    std::vector<Bundle> bundles_;
    std::vector<std::size_t> freeBundles_;
    std::array<Ticket, 1024> latest_{};
    std::uint64_t nextSequence_ = 0;
    /// The bundle that pop() is working through. Nothing is added to it, so references into it stay valid.
    Bundle open_;
    Instant openAt_;
    std::size_t taken_ = 0;
};

template <typename Delivery>
void DeliveryQueue<Delivery>::push(Instant at, Delivery&& delivery) {
    // Such a delivery would never be due. Besides, kNever marks a free slot in latest_.
    if (at == kNever) {
        return;
    }
    Ticket& latest = latestFor(at);
    if (latest.at != at) {
        latest = issueTicket(at);
    }
    bundles_[latest.bundle].push_back(std::move(delivery));
}

template <typename Delivery>
Delivery& DeliveryQueue<Delivery>::pop() {
    if (taken_ == open_.size()) {
        openNextBundle();
    }
    return open_[taken_++];
}

template <typename Delivery>
std::size_t DeliveryQueue<Delivery>::size() const {
    std::size_t count = open_.size() - taken_;
    for (const Ticket& ticket : tickets_) {
        count += bundles_[ticket.bundle].size();
    }
    return count;
}

template <typename Delivery>
auto DeliveryQueue<Delivery>::issueTicket(Instant at) -> Ticket {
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

template <typename Delivery>
void DeliveryQueue<Delivery>::openNextBundle() {
    // Bundles are reused with their capacity. Large ones are shrunk, or in time every bundle would be as
    // large as the largest burst.
    constexpr std::size_t kMostRoomKept = 256;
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

template <typename Delivery>
auto DeliveryQueue<Delivery>::latestFor(Instant at) -> Ticket& {
    return latest_[static_cast<std::size_t>((at - kStart).count()) % latest_.size()];
}

} // namespace lab
