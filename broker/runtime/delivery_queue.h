#pragma once

#include "broker/kafka/node/delivery.h"

#include <array>
#include <vector>

namespace lab {

/// Deliveries in order of time, and those of one moment in the order in which they were added.
///
/// Deliveries are large, and in a large cluster many fall in each millisecond. So those of a moment lie side
/// by side in a bundle, where they are handled, and only the bundle's ticket moves through a heap.
class DeliveryQueue {
public:
    /// Not before the delivery that was taken last.
    void push(Instant at, Delivery&& delivery);
    /// It stays valid until the next one is taken.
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
    /// Moments share these places. One that has lost its place starts another bundle.
    Ticket& latestFor(Instant at);

    std::vector<Ticket> tickets_;
    std::vector<Bundle> bundles_;
    std::vector<std::size_t> freeBundles_;
    std::array<Ticket, 1024> latest_{};
    std::uint64_t nextSequence_ = 0;
    /// Nothing is added to the bundle that is being handled.
    Bundle open_;
    Instant openAt_;
    std::size_t taken_ = 0;
};

} // namespace lab
