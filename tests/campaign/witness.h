#pragma once

#include "broker/sim/world/world.h"
#include "tests/campaign/witness_elections.h"
#include "tests/campaign/witness_members.h"
#include "tests/campaign/witness_offsets.h"
#include "tests/campaign/witness_writes.h"

namespace lab::test {

/// The checker's own accounts. They come from the messages on the wire, the stored metadata, and what the
/// client libraries hand to their applications, and never from the ledger that the reports are made of.
class Witness {
public:
    /// Taps all links and all applications.
    explicit Witness(World& world);

    /// To be called after each step.
    void watch(World& world);

    const ElectionWitness& elections() const { return elections_; }
    const WriteWitness& writes() const { return writes_; }
    const OffsetWitness& offsets() const { return offsets_; }
    const MemberWitness& members() const { return members_; }
    /// When the follower last sent that leader a Fetch; the start if it never has.
    Instant lastFetch(BrokerId follower, BrokerId leader) const;

private:
    void onRequest(const World& world, NodeId receiver, Request& request);
    void onEvent(const Event& event);
    void onResponse(const World& world, const Delivery& delivery);

    std::size_t seenEvents_ = 0;
    /// The requests whose answers make sense only beside them.
    std::map<std::tuple<NodeId, Incarnation, CorrelationId>, Request> unanswered_;
    std::map<std::pair<NodeId, NodeId>, Instant> lastFetches_;
    ElectionWitness elections_;
    WriteWitness writes_;
    OffsetWitness offsets_;
    MemberWitness members_;
};

} // namespace lab::test
