#pragma once

#include "broker/kafka/node/events.h"

namespace lab {

/// Remembers what __transaction_state does not store: which process has each transactional id, and why a
/// transaction is aborted. With that, a decision is told once and in full, whichever coordinator reports it.
class TransactionOwners {
public:
    void onInitialized(const event::ProducerInitialized& initialized) {
        ids_[initialized.id].owner = initialized.client;
        idsOfProducers_[initialized.producer.id] = initialized.id;
    }
    void onAborting(const TransactionalId& id, AbortReason reason) { ids_[id].abortReason = reason; }

    /// Fills in the client and the reason. Returns false if the decision has been told already.
    bool complete(event::TransactionEnded& ended) {
        Known& known = ids_[ended.id];
        ended.client = known.owner;
        ended.reason = known.abortReason;
        idsOfProducers_.try_emplace(ended.producer, ended.id);
        return std::exchange(known.lastToldStart, ended.startedAt) != ended.startedAt;
    }

    /// The process that was last given an epoch for the id.
    std::optional<NodeId> ownerOf(const TransactionalId& id) const {
        const auto found = ids_.find(id);
        return found != ids_.end() ? std::optional(found->second.owner) : std::nullopt;
    }
    std::optional<NodeId> ownerOf(ProducerId producer) const {
        const auto found = idsOfProducers_.find(producer);
        return found != idsOfProducers_.end() ? ownerOf(found->second) : std::nullopt;
    }
    /// Every producer id that a transactional id has had.
    const std::map<ProducerId, TransactionalId>& idsOfProducers() const { return idsOfProducers_; }

private:
    struct Known {
        NodeId owner;
        AbortReason abortReason = AbortReason::Requested;
        std::optional<Instant> lastToldStart;
    };

    std::map<TransactionalId, Known> ids_;
    std::map<ProducerId, TransactionalId> idsOfProducers_;
};

} // namespace lab
