#include "models/run/record_follower.h"

#include "models/run/readers.h"

namespace lab {

std::optional<RecordJourney> RecordFollower::find(const World& world, const RecordAddress& address) {
    const std::optional<TopicPartition> partition = world.names().find(address.partition);
    const Replica* leader = partition ? world.latestReplica(*partition) : nullptr;
    const std::optional<Record> record =
        leader != nullptr ? leader->log().recordAt(address.offset) : std::nullopt;
    if (!record) {
        return std::nullopt;
    }
    const StoredBatch& stored = *leader->log().batchHolding(address.offset);
    return RecordJourney{*partition, address.offset, stored.leaderEpoch, *record, stored.batch};
}

RecordFollower::RecordFollower(World world, RecordJourney journey)
    : world_(std::move(world)), journey_(std::move(journey)) {
    world_.tapClients();
}

void RecordFollower::advanceTo(Instant time, const StepHook& beforeStep) {
    do {
        world_.advanceTo(std::min(time, world_.nextActivity()), beforeStep);
        for (const Delivery& message : world_.takeTapped()) {
            onMessage(message);
        }
        if (!journey_.replicatedAt || journey_.transaction == TransactionStatus::Open) {
            checkLeader();
        }
        for (const Ledger::Read& read : newReads_.take(world_)) {
            onRead(read);
        }
        for (; seenEvents_ < world_.events().size(); ++seenEvents_) {
            onEvent(world_.events()[seenEvents_]);
        }
    } while (now() < time);
}

void RecordFollower::checkLeader() {
    const Replica* leader = world_.latestReplica(journey_.partition);
    const StoredBatch* stored = leader != nullptr ? leader->log().batchHolding(journey_.offset) : nullptr;
    if (stored == nullptr || !holdsRecord(*stored)) {
        return;
    }
    if (!journey_.stored) {
        journey_.stored = {now(), nodeOf(*world_.ledger().latestLeaderOf(journey_.partition))};
        if (const auto sent = sent_.find(stored->batch); sent != sent_.end()) {
            journey_.sent = sent->second;
        }
        sent_.clear();
    }
    journey_.transaction = leader->log().transactions().statusOf(*stored);
    if (!journey_.markedAt && journey_.transaction > TransactionStatus::Open) {
        journey_.markedAt = now();
    }
    if (!journey_.replicatedAt && leader->highWatermark() > journey_.offset) {
        journey_.replicatedAt = now();
        journey_.isr = world_.metadata().find(journey_.partition)->isr;
    }
}

void RecordFollower::onMessage(const Delivery& message) {
    if (const auto* request = std::get_if<Request>(&message.content)) {
        const auto* produce = journey_.stored ? nullptr : request->as<ProduceRequest>();
        for (const auto& [partition, batch] : produce != nullptr
                                                  ? std::span(produce->partitions)
                                                  : std::span<const ProduceRequest::Partition>()) {
            if (partition == journey_.partition) {
                sent_.try_emplace(batch, now(), message.from);
            }
        }
        return;
    }
    if (const auto* acquired = std::get_if<ShareFetchResponse>(&std::get<Response>(message.content).body)) {
        onAcquired(message.to, *acquired);
    }
    const auto* response = std::get_if<FetchResponse>(&std::get<Response>(message.content).body);
    const GroupId* group = response != nullptr ? world_.groupOfConsumer(message.to) : nullptr;
    if (group == nullptr) {
        return;
    }
    // An answer has whole batches, so it may have the record although the consumer is past it.
    const std::optional<Offset> position = positionOf(world_, message.to, journey_.partition);
    for (const FetchResponse::Partition& fetched : response->partitions) {
        const auto hasIt = [this](const StoredBatch& stored) {
            return holdsRecord(stored);
        };
        if (fetched.partition == journey_.partition && position && *position <= journey_.offset &&
            std::ranges::any_of(fetched.batches, hasIt)) {
            journey_.groups[*group].fetches.push_back({now(), message.to});
        }
    }
}

void RecordFollower::onAcquired(NodeId consumer, const ShareFetchResponse& response) {
    const GroupId* group = world_.groupOfConsumer(consumer);
    const auto fetched = response.partitions.find(journey_.partition);
    if (group == nullptr || fetched == response.partitions.end()) {
        return;
    }
    for (const RecordRun& run : acquiredIn(journey_.partition, fetched->second)) {
        if (run.from <= journey_.offset && journey_.offset < run.to && holdsRecord(run.source)) {
            journey_.groups[*group].fetches.push_back({now(), consumer});
        }
    }
}

void RecordFollower::onEvent(const Event& event) {
    if (const auto* failure = event.as<event::DeliveryFailed>();
        failure != nullptr && journey_.stored && failure->partition == journey_.partition &&
        failure->from <= journey_.offset && journey_.offset < failure->to) {
        journey_.groups[failure->group].failures.push_back(event);
    }
    const auto* commit = journey_.stored ? event.as<event::Committed>() : nullptr;
    if (commit == nullptr) {
        return;
    }
    const auto entry = std::ranges::find(commit->offsets, journey_.partition, &PartitionOffset::partition);
    if (entry != commit->offsets.end() && entry->offset > journey_.offset) {
        RecordJourney::Consumption& consumption = journey_.groups[commit->group];
        if (!consumption.committedAt) {
            consumption.committedAt = event.at;
            consumption.commit = entry->offset;
        }
    }
}

void RecordFollower::onRead(const Ledger::Read& read) {
    if (read.partition == journey_.partition && read.epoch == journey_.epoch &&
        read.from <= journey_.offset && journey_.offset < read.to) {
        journey_.groups[*world_.groupOfConsumer(read.consumer)].processings.push_back({now(), read.consumer});
    }
}

/// The offset alone is not enough, as an earlier leader may have had another record there.
bool RecordFollower::holdsRecord(const StoredBatch& stored) const {
    return stored.leaderEpoch == journey_.epoch && stored.baseOffset <= journey_.offset &&
           journey_.offset < stored.endOffset();
}

} // namespace lab
