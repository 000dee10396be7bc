#include "models/run/transit_recorder.h"

#include "models/run/group_transit_of.h"
#include "models/run/readers.h"

namespace lab {

namespace {

/// In a storm of retries, the picture falls no further behind the clock than this.
constexpr Duration kLongestTransitDelay = std::chrono::seconds(6);

std::optional<Record> firstTyped(const Records& records) {
    const auto typed = std::ranges::find_if(records, &Record::isTyped);
    return typed != records.end() ? std::optional(*typed) : std::nullopt;
}

template <typename Transit>
void forgetLanded(std::vector<Transit>& transits, Instant now) {
    std::erase_if(transits, [now](const Transit& transit) { return transit.travel.lands <= now; });
}

/// Whether the transit would hide one that is much the same, as when a request is retried in quick
/// succession.
bool repeats(const GroupTransit& transit, const GroupTransit& earlier) {
    return transit.kind == earlier.kind && transit.isResponse == earlier.isResponse &&
           transit.error == earlier.error && transit.isRoutine() == earlier.isRoutine() &&
           transit.travel.departs - earlier.travel.departs < TransitRecorder::kGroupTravel / 2;
}

} // namespace

void TransitRecorder::onEvent(const Event& event) {
    if (const auto* callback = event.as<event::CallbackRan>()) {
        Client& client = clients_[callback->member];
        const bool isGain = callback->callback == RebalanceCallback::Assigned;
        // It is seen to get the last records of a partition before it gives that up.
        client.readyAt = std::max({client.readyAt, event.at, isGain ? kStart : client.lastFetchLands});
        std::erase_if(client.handovers,
                      [&](const Handover& handover) { return handover.showsAt <= event.at; });
        client.handovers.push_back(
            {event.at, client.readyAt, callback->member, callback->partitions, isGain});
    }
    const auto* change = event.as<event::ProcessChanged>();
    if (change != nullptr &&
        (change->state == ProcessState::Killed || change->state == ProcessState::Crashed)) {
        // Nothing may be seen to reach a dead process, so what it had really got lands at once.
        clients_.erase(change->node);
    }
}

void TransitRecorder::onMessage(const World& world, const Delivery& message) {
    const Network& network = world.network();
    const auto* request = std::get_if<Request>(&message.content);
    const auto* response = std::get_if<Response>(&message.content);
    const NodeId client = request != nullptr ? message.from : message.to;
    const bool isToDeadBroker =
        world.cluster().isBroker(message.to) && !world.broker(brokerAt(message.to)).isServing();
    const Travel travel{.sentAt = world.now(),
                        .isLost = isToDeadBroker || network.isCut(message.from, message.to)};
    if (const auto* produce = request != nullptr ? request->as<ProduceRequest>() : nullptr) {
        onProduce(world, client, *produce, travel);
        return;
    }
    const bool isToEndedProcess = response != nullptr && message.incarnation != network.incarnationOf(client);
    if (world.groupOfConsumer(client) == nullptr || isToEndedProcess) {
        return;
    }
    if (const auto* fetched = response != nullptr ? std::get_if<FetchResponse>(&response->body) : nullptr) {
        onFetched(world, client, *fetched, travel);
    } else if (const auto* acquired =
                   response != nullptr ? std::get_if<ShareFetchResponse>(&response->body) : nullptr) {
        onAcquired(client, *acquired, travel);
    } else if (std::optional<GroupTransit> transit = groupTransitOf(message)) {
        transit->consumer = client;
        transit->travel = travel;
        onGroupMessage(world, std::move(*transit));
    }
}

Transits TransitRecorder::notLandedAt(Instant now) const {
    Transits all;
    for (const auto& [node, client] : clients_) {
        for (const auto& [partition, transits] : client.records) {
            std::ranges::copy(transits, std::back_inserter(all.records));
        }
        std::ranges::copy(client.group, std::back_inserter(all.groups));
        std::ranges::copy_if(client.handovers, std::back_inserter(all.handovers),
                             [now](const Handover& handover) { return handover.showsAt > now; });
    }
    forgetLanded(all.records, now);
    forgetLanded(all.groups, now);
    std::ranges::stable_sort(all.handovers, {}, &Handover::showsAt);
    return all;
}

void TransitRecorder::onProduce(const World& world, NodeId producer, const ProduceRequest& request,
                                Travel travel) {
    // A consumer's output must not be seen to leave before its input has come.
    travel.departs = std::max(travel.sentAt, clients_[producer].lastFetchLands);
    travel.lands = travel.departs + kRecordsTravel;
    for (const auto& [partition, batch] : request.partitions) {
        const Replica* leader = world.latestReplica(partition);
        const Offset logEnd = leader != nullptr ? leader->log().endOffset() : 0;
        add({.kind = RecordsTransit::Kind::Produce,
             .travel = travel,
             .client = producer,
             .partition = partition,
             .from = logEnd,
             .to = logEnd + batch->recordCount(),
             .typed = firstTyped(batch->records())});
    }
}

void TransitRecorder::onFetched(const World& world, NodeId consumer, const FetchResponse& response,
                                Travel travel) {
    Client& client = clients_[consumer];
    for (const FetchResponse::Partition& fetched : response.partitions) {
        auto batches = fetched.batches | std::views::filter([&fetched](const StoredBatch& stored) {
                           return !fetched.hides(stored);
                       });
        if (batches.empty()) {
            continue;
        }
        // The records may have been written only a moment ago, and must be seen to land in the log first.
        travel.departs = std::max(travel.sentAt + kRecordsTravel, client.mayFetchAt[fetched.partition]);
        travel.lands = travel.departs + kRecordsTravel;
        RecordsTransit transit{
            .kind = RecordsTransit::Kind::Fetch,
            .travel = travel,
            .client = consumer,
            .partition = fetched.partition,
            .from = std::max(batches.front().baseOffset,
                             positionOf(world, consumer, fetched.partition).value_or(0)),
            .to = batches.back().endOffset(),
        };
        for (const StoredBatch& stored : batches) {
            if (!transit.typed) {
                transit.typed = firstTyped(stored.recordsBetween(transit.from, transit.to));
            }
        }
        // Only the records that were not held back by a rebalance are waited for.
        client.lastFetchLands = travel.sentAt + (2 * kRecordsTravel);
        add(std::move(transit));
    }
}

void TransitRecorder::onAcquired(NodeId consumer, const ShareFetchResponse& response, Travel travel) {
    travel.departs = travel.sentAt + kRecordsTravel;
    travel.lands = travel.departs + kRecordsTravel;
    for (const auto& [partition, fetched] : response.partitions) {
        for (const RecordRun& run : acquiredIn(partition, fetched)) {
            add({RecordsTransit::Kind::Fetch, travel, consumer, partition, run.from, run.to,
                 firstTyped(run.records())});
        }
    }
}

void TransitRecorder::onGroupMessage(const World& world, GroupTransit transit) {
    Client& client = clients_[transit.consumer];
    const GroupId& group = *world.groupOfConsumer(transit.consumer);
    if (transit.isRoutine()) {
        scheduleRoutine(client, transit);
    } else {
        scheduleStep(client, group, transit);
    }
    if (transit.kind == GroupTransit::Kind::Commit && !transit.isResponse) {
        const CoordinatedGroup* known = world.group(group);
        for (GroupTransit::Entry& entry : transit.entries) {
            entry.previous = known != nullptr ? known->offsets.committed(entry.partition) : std::nullopt;
        }
        const Replica* offsets = world.latestReplica(world.metadata().offsetsPartitionOf(group));
        transit.offsetsLogEnd = offsets != nullptr ? offsets->log().endOffset() : 0;
    }
    if (transit.kind == GroupTransit::Kind::OffsetFetch) {
        for (const GroupTransit::Entry& entry : transit.entries) {
            client.mayFetchAt[entry.partition] = transit.travel.lands;
        }
    }
    forgetLanded(client.group, world.now());
    if (std::ranges::none_of(client.group,
                             [&](const GroupTransit& earlier) { return repeats(transit, earlier); })) {
        client.group.push_back(std::move(transit));
    }
}

/// Routine requests do not wait for each other, or a consumer that commits often would fall ever further
/// behind.
void TransitRecorder::scheduleRoutine(Client& client, GroupTransit& transit) {
    Travel& travel = transit.travel;
    travel.departs = std::max(travel.sentAt, client.readyAt);
    travel.lands = travel.departs + kGroupTravel;
    if (transit.kind == GroupTransit::Kind::Commit) {
        // A commit must not be seen to overtake the records that it is for.
        travel.lands = std::max(travel.lands, client.lastFetchLands);
    }
    client.lastRequestLands = std::max(client.lastRequestLands, travel.lands);
}

/// The steps of a rebalance are shown one after the other.
void TransitRecorder::scheduleStep(Client& client, const GroupId& group, GroupTransit& transit) {
    Instant& coordinatorReadyAt = coordinatorsReadyAt_[group];
    Travel& travel = transit.travel;
    Instant causesLand = client.lastRequestLands;
    if (!transit.isResponse) {
        // It follows a last commit at a distance, so that both can be read.
        causesLand -= kGroupTravel / 2;
    } else if (transit.kind != GroupTransit::Kind::OffsetFetch && transit.error == ErrorCode::None) {
        // These answers depend on what the other members have sent.
        causesLand = std::max(causesLand, coordinatorReadyAt);
    }
    travel.departs =
        std::clamp(std::max(causesLand, client.readyAt), travel.sentAt, travel.sentAt + kLongestTransitDelay);
    travel.lands = travel.departs + kGroupTravel;
    client.readyAt = travel.lands;
    if (!transit.isResponse) {
        coordinatorReadyAt = std::max(coordinatorReadyAt, travel.lands);
    }
}

void TransitRecorder::add(RecordsTransit transit) {
    std::vector<RecordsTransit>& wire = clients_[transit.client].records[transit.partition];
    forgetLanded(wire, transit.travel.sentAt);
    // Between two fetches of a share consumer, other members may have got records.
    const bool leavesGap = transit.kind == RecordsTransit::Kind::Fetch && !wire.empty() &&
                           (transit.from > wire.back().to || transit.to < wire.back().to);
    if (wire.empty() || leavesGap || transit.travel.departs - wire.back().travel.departs >= kRecordsSpacing) {
        wire.push_back(std::move(transit));
        return;
    }
    RecordsTransit& last = wire.back();
    last.to =
        transit.kind == RecordsTransit::Kind::Produce ? last.to + (transit.to - transit.from) : transit.to;
    if (!last.typed) {
        last.typed = std::move(transit.typed);
    }
}

} // namespace lab
