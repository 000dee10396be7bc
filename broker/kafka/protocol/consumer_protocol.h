#pragma once

#include "broker/core/names.h"
#include "broker/kafka/protocol/group_messages.h"

namespace lab {

// The bytes in which the members of a classic group tell each other what they want and what they get. Real
// members may send any bytes, so decoding takes what it can read, and passes over topics that `names` lacks.

std::string encodeSubscription(const Subscription& subscription, const Names& names);
std::string encodeAssignment(const Partitions& assignment, const Names& names);

std::vector<std::string> topicsInSubscription(std::string_view bytes);
/// The user data means what the assignor called `protocol` puts there.
Subscription decodeSubscription(std::string_view bytes, std::string_view protocol, const Names& names);
/// Sorted.
Partitions decodeAssignment(std::string_view bytes, const Names& names);

} // namespace lab
