#include "tests/campaign/witness.h"

#include <algorithm>

namespace lab::test {

Witness::Witness(World& world) {
    std::set<NodeId> nodes;
    for (std::size_t node = 0; node < world.names().nodes.size(); ++node) {
        nodes.insert(idAt<NodeId>(node));
    }
    world.tap(std::move(nodes));
}

void Witness::watch(World& world) {
    for (const Delivery& delivery : world.takeTapped()) {
        if (const auto* request = std::get_if<Request>(&delivery.content)) {
            onRequest(world.now(), *request);
        } else if (const auto* response = std::get_if<Response>(&delivery.content)) {
            onResponse(world.now(), {delivery.to, delivery.incarnation, response->correlation},
                       response->body);
            if (const GroupId* group = world.groupOfConsumer(delivery.to)) {
                onAnswerTo(*group, response->body);
            }
        }
    }
    for (; seenEvents_ < world.events().size(); ++seenEvents_) {
        onEvent(world.events()[seenEvents_]);
    }
    for (const Ledger::Read& read : world.ledger().readsAt(world.now())) {
        std::set<Offset>& offsets = processed_[{*world.groupOfConsumer(read.consumer), read.partition}];
        for (Offset offset = read.from; offset < read.to; ++offset) {
            offsets.insert(offset);
        }
    }
}

Offset Witness::highestReset(const GroupPartition& place) const {
    const auto found = highestResets_.find(place);
    return found != highestResets_.end() ? found->second : 0;
}

void Witness::onRequest(Instant now, const Request& request) {
    const RequestId id{request.replyTo.node, request.replyTo.incarnation, request.replyTo.correlation};
    const auto* body = std::get_if<ClientRequest>(&request.body);
    if (const auto* produce = std::get_if<ProduceRequest>(body);
        produce != nullptr && produce->acks == Acks::All) {
        sentBatches_[id] = *produce;
    } else if (const auto* commit = std::get_if<OffsetCommitRequest>(body)) {
        for (const PartitionOffset& position : commit->offsets) {
            const GroupPartition place{commit->identity.group, position.partition};
            sentCommits_[id].push_back({place, commits_[place].size()});
            commits_[place].push_back({position.offset, now});
        }
    }
}

void Witness::onResponse(Instant now, const RequestId& id, const ResponseBody& body) {
    if (const auto* produced = std::get_if<ProduceResponse>(&body);
        produced != nullptr && sentBatches_.contains(id)) {
        const ProduceRequest request = sentBatches_.extract(id).mapped();
        for (const ProduceResponse::Partition& part : produced->partitions) {
            const auto sent =
                std::ranges::find(request.partitions, part.partition, &ProduceRequest::Partition::partition);
            if (part.error == ErrorCode::None) {
                ackedBatches_[part.partition].push_back({part.written.from, sent->batch});
            }
        }
    } else if (const auto* committed = std::get_if<OffsetCommitResponse>(&body);
               committed != nullptr && committed->error == ErrorCode::None) {
        for (const SentCommit& sent : sentCommits_.at(id)) {
            commits_[sent.place][sent.index].ackedAt = now;
        }
    }
}

void Witness::onAnswerTo(const GroupId& group, const ResponseBody& body) {
    if (const auto* listed = std::get_if<ListOffsetsResponse>(&body)) {
        for (const PartitionOffset& start : listed->offsets) {
            Offset& highest = highestResets_[{group, start.partition}];
            highest = std::max(highest, start.offset);
        }
    } else if (const auto* joined = std::get_if<JoinGroupResponse>(&body);
               joined != nullptr && joined->skipAssignment) {
        keptPlans_.emplace(group, joined->generation);
    }
}

void Witness::onEvent(const Event& event) {
    if (const auto* elections = event.as<event::LeadersChanged>()) {
        for (const event::LeadersChanged::Change& change : elections->changes) {
            if (change.isUnclean) {
                unclean_.insert(change.partition);
            }
        }
    } else if (const auto* taken = event.as<event::ActionTaken>()) {
        if (const auto* reset = std::get_if<ResetOffsets>(&taken->action)) {
            reset_.insert(reset->group);
        }
    }
}

} // namespace lab::test
