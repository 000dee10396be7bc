#pragma once

#include "models/run/snapshot.h"

namespace lab {

class World;

/// Adds what only a share group has to a view that is otherwise complete: the start offsets, each record's
/// state, and all the members of each partition.
void addShareDetails(const World& world, GroupView& group);

} // namespace lab
