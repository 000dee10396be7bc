#pragma once

#include "broker/core/ids.h"
#include "broker/runtime/random.h"

namespace lab {

/// The id of a member of a KIP-848 group or a share group: 22 letters, as Kafka prints its Uuid. The id of a
/// classic member ends in Java's longer form of a UUID instead.
MemberId newMemberId(Random& random);

} // namespace lab
