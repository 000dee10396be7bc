#pragma once

#include "models/run/snapshot.h"

namespace lab {

class World;

/// What the consumer's own process shows. What its coordinator knows of it is left to the caller.
ConsumerView viewConsumer(const World& world, NodeId node, const GroupView& group);

} // namespace lab
