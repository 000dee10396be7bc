#include "models/run/tracer.h"

#include "broker/core/contains.h"

namespace lab {

namespace {

/// Whether the message is one of those requests, or an answer to one.
template <typename Body, typename... Requests>
constexpr bool kBelongsTo = OneOf<Body, Requests..., typename Requests::Response...>;

template <typename Body>
std::optional<Routine> routineOf(const Body& /*body*/) {
    if (kBelongsTo<Body, HeartbeatRequest, ConsumerGroupHeartbeatRequest, ShareGroupHeartbeatRequest>) {
        return Routine::Heartbeat;
    }
    if (kBelongsTo<Body, FetchRequest, ShareFetchRequest>) {
        return Routine::Fetch;
    }
    if (kBelongsTo<Body, ProduceRequest>) {
        return Routine::Produce;
    }
    if (kBelongsTo<Body, ApiVersionsRequest>) {
        return Routine::Connect;
    }
    return kBelongsTo<Body, OffsetCommitRequest, ShareAcknowledgeRequest, WriteShareStateRequest>
               ? std::optional(Routine::Commit)
               : std::nullopt;
}

/// Whether a message of a routine kind does more than keep things as they are.
template <typename Body>
bool hasNews(const Body& body) {
    if constexpr (std::is_same_v<Body, ConsumerGroupHeartbeatRequest>) {
        return body.profile || body.owned || body.identity.generation <= kJoinEpoch;
    } else if constexpr (std::is_same_v<Body, ShareGroupHeartbeatRequest>) {
        return body.topics || body.identity.generation <= kJoinEpoch;
    } else if constexpr (OneOf<Body, ConsumerGroupHeartbeatResponse, ShareGroupHeartbeatResponse>) {
        return body.error != ErrorCode::None || body.assignment || body.memberEpoch < kJoinEpoch;
    } else if constexpr (requires { body.error; }) {
        return body.error != ErrorCode::None;
    } else {
        return false;
    }
}

std::vector<NodeId> nodesOf(const TraceRequest& request, const Names& names) {
    std::vector<NodeId> nodes;
    for (const std::string& name : request.nodes) {
        const std::optional<NodeId> node = names.nodes.find(name);
        if (node && !contains(nodes, *node)) {
            nodes.push_back(*node);
        }
    }
    return nodes;
}

/// Empty for a message that is always shown.
std::optional<Routine> foldableAs(const Delivery& message) {
    const auto classify = [](const auto& body) {
        return hasNews(body) ? std::nullopt : routineOf(body);
    };
    if (const auto* response = std::get_if<Response>(&message.content)) {
        return std::visit(classify, response->body);
    }
    const auto* request = std::get_if<ClientRequest>(&std::get<Request>(message.content).body);
    return request != nullptr ? std::visit(classify, *request) : std::nullopt;
}

} // namespace

Tracer::Tracer(World world, TraceRequest request, const Names& names)
    : world_(std::move(world)), request_(std::move(request)) {
    trace_.nodes = nodesOf(request_, names);
    world_.tap({trace_.nodes.begin(), trace_.nodes.end()});
}

bool Tracer::adopt(const TraceRequest& request, Instant end, const Names& names) {
    const bool isWithin = request.from >= request_.from && request.from <= std::max(now(), request_.from);
    if (!isWithin || end < now() || nodesOf(request, names) != trace_.nodes ||
        request.unfolded != request_.unfolded) {
        return false;
    }
    request_ = request;
    while (!trace_.rows.empty() && trace_.rows.front().until < request_.from) {
        trace_.rows.pop_front();
    }
    return true;
}

void Tracer::advanceTo(Instant time, const StepHook& beforeStep) {
    do {
        world_.advanceTo(std::min(time, world_.nextActivity()), beforeStep);
        for (; seenEvents_ < world_.events().size(); ++seenEvents_) {
            if (now() >= request_.from) {
                addIfIncident(world_.events()[seenEvents_]);
            }
        }

        for (Delivery& message : world_.takeTapped()) {
            if (now() >= request_.from) {
                add(std::move(message));
            }
        }
    } while (now() < time);
}

std::shared_ptr<const Trace> Tracer::trace() const {
    auto trace = std::make_shared<Trace>(trace_);
    trace->from = std::min(request_.from, now());
    trace->to = now();
    trace->isCutShort = droppedUntil_ >= request_.from;
    return trace;
}

/// Actions and removals of members get rows too. Otherwise a lifeline would fall silent, and a rebalance
/// begin, for no visible reason.
void Tracer::addIfIncident(const Event& event) {
    std::optional<NodeId> node;
    if (const auto* taken = event.as<event::ActionTaken>()) {
        node = taken->target;
    } else if (const auto* removal = event.as<event::MemberRemoved>()) {
        node = removal->member;
    }
    if (node && contains(trace_.nodes, *node)) {
        append({.at = event.at, .incident = std::make_shared<const Event>(event)});
    }
}

void Tracer::add(Delivery message) {
    if (const std::optional<Routine> routine = foldableAs(message);
        routine && !request_.unfolded.contains(*routine)) {
        fold(message, *routine);
        return;
    }
    if (const auto* response = std::get_if<Response>(&message.content)) {
        const auto beat = heartbeats_.find(message.to);
        if (beat != heartbeats_.end() &&
            std::get<Request>(beat->second.message->content).replyTo.correlation == response->correlation) {
            unfoldHeartbeatOf(message.to);
        }
    }
    append({now(), std::make_shared<const Delivery>(std::move(message))});
}

void Tracer::fold(const Delivery& message, Routine routine) {
    if (!std::holds_alternative<Request>(message.content)) {
        return;
    }
    if (trace_.rows.empty() || !trace_.rows.back().isFold()) {
        append({now()});
    }
    trace_.rows.back().until = now();
    ++trace_.rows.back().folded[static_cast<std::size_t>(routine)];
    if (routine == Routine::Heartbeat) {
        heartbeats_.insert_or_assign(message.from,
                                     TraceRow{now(), std::make_shared<const Delivery>(message)});
    }
}

void Tracer::unfoldHeartbeatOf(NodeId member) {
    TraceRow beat = std::move(heartbeats_.extract(member).mapped());
    std::deque<TraceRow>& rows = trace_.rows;
    const auto countedIn = [&](const TraceRow& row) {
        return row.isFold() && row.at <= beat.at && beat.at <= row.until &&
               row.folded[static_cast<std::size_t>(Routine::Heartbeat)] > 0;
    };
    const auto found = std::find_if(rows.rbegin(), rows.rend(), countedIn);
    if (found == rows.rend()) {
        return;
    }
    --found->folded[static_cast<std::size_t>(Routine::Heartbeat)];
    if (found->folded == TraceRow().folded) {
        rows.erase(std::prev(found.base()));
    }
    const auto place = std::ranges::upper_bound(rows, beat.at, {}, &TraceRow::at);
    rows.insert(place, std::move(beat));
}

void Tracer::append(TraceRow row) {
    trace_.rows.push_back(std::move(row));
    while (trace_.rows.size() > Trace::kMaxRows) {
        droppedUntil_ = trace_.rows.front().until;
        trace_.rows.pop_front();
    }
}

} // namespace lab
