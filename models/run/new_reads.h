#pragma once

#include "broker/sim/world/world.h"

#include <span>
#include <utility>

namespace lab {

/// Hands out each read of a world's ledger once, although a run may stop twice at the same moment.
class NewReads {
public:
    /// Call it at every moment in which something happens.
    std::span<const Ledger::Read> take(const World& world) {
        const std::span<const Ledger::Read> reads = world.ledger().readsAt(world.now());
        const std::size_t seen = std::exchange(at_, world.now()) == world.now() ? seen_ : 0;
        seen_ = reads.size();
        return reads.subspan(seen);
    }

private:
    Instant at_;
    std::size_t seen_ = 0;
};

} // namespace lab
