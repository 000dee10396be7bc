#pragma once

#include "broker/sim/world/world.h"
#include "tests/campaign/witness_deliveries.h"
#include "tests/campaign/witness_elections.h"
#include "tests/campaign/witness_members.h"
#include "tests/campaign/witness_offsets.h"
#include "tests/campaign/witness_transactions.h"
#include "tests/campaign/witness_writes.h"

namespace lab::test {

/// Watches a run and keeps an independent record of it, against which the Audit checks the world. It uses the
/// messages on the network, the stored metadata, and what the client libraries hand to their applications. It
/// never uses the Ledger, from which the reports are made.
class Witness {
public:
    /// Makes the world keep all messages and all callbacks, for watch().
    explicit Witness(World& world);

    /// Takes in what has just happened. It must be called after each step of the world.
    void watch(World& world);

    const ElectionWitness& elections() const { return elections_; }
    const WriteWitness& writes() const { return writes_; }
    const OffsetWitness& offsets() const { return offsets_; }
    const MemberWitness& members() const { return members_; }
    const DeliveryWitness& deliveries() const { return deliveries_; }
    const TransactionWitness& transactions() const { return transactions_; }
    /// When the follower last sent that leader a Fetch; the start if it never has.
    Instant lastFetch(BrokerId follower, BrokerId leader) const;

private:
    void onRequest(const World& world, NodeId receiver, Request& request);
    void onEvent(const World& world, const Event& event);
    void onResponse(const World& world, const Delivery& delivery);

    std::size_t seenEvents_ = 0;
    /// The requests that are kept until they are answered, because an answer cannot be understood without its
    /// request.
    std::map<std::tuple<NodeId, Incarnation, CorrelationId>, Request> unanswered_;
    std::map<std::pair<NodeId, NodeId>, Instant> lastFetches_;
    ElectionWitness elections_;
    WriteWitness writes_;
    OffsetWitness offsets_;
    MemberWitness members_;
    DeliveryWitness deliveries_;
    TransactionWitness transactions_;
};

} // namespace lab::test
