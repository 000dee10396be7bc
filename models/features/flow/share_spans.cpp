#include "models/features/flow/share_spans.h"

#include <algorithm>
#include <set>

namespace lab {

namespace {

/// The offsets at which the leader's state may change from one record to the next.
std::set<Offset> bordersIn(const PartitionView& partition) {
    if (!partition.shared) {
        return {};
    }
    std::set<Offset> borders{*partition.committed};
    for (const InFlightRecords& records : partition.shared->inFlight) {
        borders.insert(records.to);
    }
    for (const OffsetSet* offsets :
         {&partition.shared->deliveries.delivered, &partition.shared->deliveries.archived}) {
        for (const auto& [from, to] : offsets->ranges()) {
            borders.insert({from, to});
        }
    }
    return borders;
}

RecordState stateOf(DeliveryState state) {
    switch (state) {
    case DeliveryState::Available:
        return RecordState::Available;
    case DeliveryState::Acquired:
        return RecordState::Locked;
    case DeliveryState::Acknowledged:
        return RecordState::Acknowledged;
    case DeliveryState::Archived:
        break;
    }
    return RecordState::Archived;
}

RecordSpan spanOnLeader(const GroupView& group, const PartitionView& partition, Offset from, Offset to) {
    if (!partition.shared || from >= partition.position) {
        return {from, to, RecordState::Available};
    }
    const auto& [inFlight, deliveries] = *partition.shared;
    if (from < partition.committed) {
        const RecordState accepted =
            deliveries.delivered.contains(from) ? RecordState::Acknowledged : RecordState::BeforeStart;
        return {from, to, deliveries.archived.contains(from) ? RecordState::Archived : accepted};
    }
    const InFlightRecords& records = *std::ranges::upper_bound(inFlight, from, {}, &InFlightRecords::to);
    RecordSpan span{
        .from = from, .to = to, .state = stateOf(records.state), .deliveries = records.deliveries};
    if (span.state == RecordState::Locked) {
        span.consumer = group.indexOfConsumer(records.lock.node);
        span.lockEnds = records.lock.ends;
    }
    return span;
}

/// Takes the span back to before the earliest of the fetches that have it.
void undoFetches(RecordSpan& span, const GroupView& group, const std::vector<const RecordsTransit*>& fetches,
                 Instant now) {
    const auto hasSpan = [&span](const RecordsTransit* fetch) {
        return fetch->from <= span.from && span.from < fetch->to;
    };
    const auto first = std::ranges::find_if(fetches, hasSpan);
    if (first == fetches.end()) {
        return;
    }
    const bool hasDeparted = (*first)->travel.departs <= now;
    const std::optional<ConsumerIndex> holder =
        hasDeparted ? group.indexOfConsumer((*first)->client) : std::nullopt;
    const std::int64_t unseen = std::ranges::count_if(fetches, hasSpan) - (hasDeparted ? 1 : 0);
    span.lockEnds = holder && holder == span.consumer ? span.lockEnds : std::nullopt;
    span.state = hasDeparted ? RecordState::Locked : RecordState::Available;
    span.consumer = holder;
    span.deliveries = static_cast<std::int16_t>(std::max<std::int64_t>(span.deliveries - unseen, 0));
}

} // namespace

std::vector<RecordSpan> shareSpansOf(const GroupView& group, const PartitionView& partition, LogExtent log,
                                     const Transits& transits, Instant now) {
    std::set<Offset> borders = bordersIn(partition);
    borders.insert(log.end);
    std::vector<const RecordsTransit*> fetches;
    for (const RecordsTransit& transit : transits.records) {
        if (transit.kind == RecordsTransit::Kind::Fetch && transit.partition == partition.id &&
            group.indexOfConsumer(transit.client)) {
            fetches.push_back(&transit);
            borders.insert({transit.from, transit.to});
        }
    }
    std::ranges::stable_sort(fetches, {}, [](const RecordsTransit* fetch) { return fetch->travel.sentAt; });

    const auto lookOf = [](const RecordSpan& span) {
        return std::tie(span.state, span.consumer, span.deliveries, span.lockEnds);
    };
    std::vector<RecordSpan> spans;
    for (auto to = borders.upper_bound(log.start); to != borders.end() && *to <= log.end; ++to) {
        RecordSpan span = spanOnLeader(group, partition, spans.empty() ? log.start : spans.back().to, *to);
        undoFetches(span, group, fetches, now);
        if (!spans.empty() && lookOf(spans.back()) == lookOf(span)) {
            spans.back().to = span.to;
        } else {
            spans.push_back(span);
        }
    }
    return spans;
}

} // namespace lab
