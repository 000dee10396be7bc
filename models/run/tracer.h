#pragma once

#include "broker/sim/world/world.h"
#include "models/run/trace.h"

namespace lab {

/// Replays a world to write down its messages, which are too many to keep for a whole run.
class Tracer {
public:
    /// `world` must not have done anything yet at or after the request's start. `names` are those at the end
    /// of the run, because a real member has no name until it joins.
    Tracer(World world, TraceRequest request, const Names& names);

    /// Switches to `request`, which is to be traced up to `end`, if the rows so far can serve as its
    /// beginning. Returns whether they can.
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
    /// The last moment of the rows that were dropped to stay within Trace::kMaxRows.
    std::optional<Instant> droppedUntil_;
    /// Each member's last folded heartbeat. It gets a row of its own after all if its response has an error
    /// or a new assignment.
    std::map<NodeId, TraceRow> heartbeats_;
};

} // namespace lab
