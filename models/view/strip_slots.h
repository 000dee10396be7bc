#pragma once

#include "broker/core/ids.h"

#include <optional>
#include <span>
#include <vector>

namespace lab {

/// What a strip of numbered records shows, from left to right. An empty slot stands for records left out.
using StripSlots = std::vector<std::optional<Offset>>;

/// Chooses among the offsets [first, end) for a strip with room for `count` slots. It shows those in
/// `wanted`, of which the earlier in the list matter more, and then as many of their neighbours as fit.
StripSlots chooseSlots(Offset first, Offset end, std::span<const Offset> wanted, std::size_t count);

} // namespace lab
