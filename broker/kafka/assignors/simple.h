#pragma once

#include "broker/kafka/assignors/assignor.h"

namespace lab {

inline constexpr std::string_view kSimpleAssignorName = "simple";

/// The only assignor of share groups. It gives every member work, so with more members than partitions it
/// gives each partition to several. Members keep what they can of `owned`. Kafka: SimpleAssignor (KIP-932).
Assignment assignSimple(const AssignorInput& input);

} // namespace lab
