#pragma once

#include "broker/sim/scenario/scenario.h"

namespace lab {

/// `present` with the actions and consumers that `changed` adds to it, none earlier than `time`. Empty if
/// `changed` differs in any other way that a run would notice.
std::optional<Scenario> withAdditionsAt(const Scenario& present, const Scenario& changed, Instant time);

} // namespace lab
