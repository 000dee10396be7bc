#pragma once

#include "broker/core/names.h"
#include "broker/kafka/protocol/group_messages.h"

namespace lab {

// The encoding of the subscriptions and assignments that the members of a classic group exchange. Real
// members may send any bytes, so decoding keeps what it can read, and skips topics that are not in `names`.
// Kafka: ConsumerProtocol.

std::string encodeSubscription(const Subscription& subscription, const Names& names);
std::string encodeAssignment(const Partitions& assignment, const Names& names);

std::vector<std::string> topicsInSubscription(std::string_view bytes);
/// `protocol` names the assignor, which decides how the subscription's user data is decoded.
Subscription decodeSubscription(std::string_view bytes, std::string_view protocol, const Names& names);
/// The result is sorted.
Partitions decodeAssignment(std::string_view bytes, const Names& names);

} // namespace lab
