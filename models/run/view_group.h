#pragma once

#include "models/run/group_recorder.h"
#include "models/run/group_view.h"

namespace lab {

/// Brings together what the group's consumers, its coordinator and its history say of it.
GroupView viewGroup(const World& world, const GroupRecorder& recorder);

} // namespace lab
