#pragma once

#include "broker/sim/world/world.h"
#include "models/run/trace.h"

namespace lab {

/// Replays a world to write down its messages, which are too many to keep for a whole run.
class Tracer {
public:
    /// `world` has not yet done anything at or after the request's start. `names` are those of the run at its
    /// end, as a real member has none until it joins.
    Tracer(World world, TraceRequest request, const Names& names);

    /// Whether what it has so far is the start of the answer to that request too, up to `end`. If so, it
    /// takes it on.
    bool adopt(const TraceRequest& request, Instant end, const Names& names);
    void advanceTo(Instant time, const StepHook& beforeStep = {});

    Instant now() const { return world_.now(); }
    std::shared_ptr<const Trace> trace() const;

private:
    void addIfIncident(const Event& event);
    void add(Delivery message);
    void fold(const Delivery& message, Routine routine);
    void unfoldHeartbeatOf(NodeId member);
    void append(TraceRow row);

    World world_;
    TraceRequest request_;
    Trace trace_;
    std::size_t seenEvents_ = world_.events().size();
    /// The last moment of the rows that had to make room.
    std::optional<Instant> droppedUntil_;
    /// Each member's last heartbeat that was folded. It is shown after all if its answer has news.
    std::map<NodeId, TraceRow> heartbeats_;
};

} // namespace lab
