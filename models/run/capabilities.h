#pragma once

namespace lab {

/// What a snapshot can show, and what the user can do with its cluster. A simulation can do all of it. A view
/// asks for what it needs, so that it does not have to know which other sources of snapshots there are.
struct Capabilities {
    /// Kill, start, reassign and otherwise change things.
    bool act = true;
    /// Run the scenario again, as a comparison or a trace of requests does.
    bool replay = true;
    /// Say how much time is left in the session of each member and broker.
    bool showSessions = true;
    /// Count the records that were processed, repeated and lost.
    bool showTotals = true;
    /// Look inside brokers and clients: at the records in logs, the followers' offsets and the requests.
    bool showInternals = true;

    /// The capabilities of a real cluster that is only watched from outside.
    static Capabilities ofWatchedCluster() {
        return {.act = false,
                .replay = false,
                .showSessions = false,
                .showTotals = false,
                .showInternals = false};
    }

    bool operator==(const Capabilities&) const = default;
};

} // namespace lab
