#pragma once

#include "broker/kafka/assignors/assignor.h"

namespace lab {

/// Each topic alone: consecutive runs, of which the first few are one longer.
Assignment assignRange(const AssignorInput& input);

/// All partitions dealt round the members, passing over those who do not subscribe.
Assignment assignRoundRobin(const AssignorInput& input);

/// As even as the subscriptions allow, while moving little.
Assignment assignSticky(const AssignorInput& input);

/// Sticky's assignment, less the partitions that another member must give up first.
Assignment assignCooperativeSticky(const AssignorInput& input);

/// KIP-848's default. It is sticky, but never gives up evenness to save moves.
Assignment assignUniform(const AssignorInput& input);

} // namespace lab
