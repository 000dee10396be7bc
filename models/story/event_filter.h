#pragma once

#include "broker/sim/ledger/event.h"

namespace lab {

enum class EventFilter {
    /// All but commits, which come every few seconds, and the ISRs of __consumer_offsets.
    KeyEvents,
    All,
    Commits,
    Trouble,
};

/// False under every filter for an event that only repeats the action which caused it.
bool passes(EventFilter filter, const Event& event);

/// Whether the event is a failure or its consequence, and is shown in red.
bool isTrouble(const Event& event);

} // namespace lab
