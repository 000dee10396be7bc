#pragma once

#include "broker/kafka/node/delivery.h"
#include "models/run/transits.h"

namespace lab {

/// What a consumer's request to its coordinator, or the answer, says. It is empty for a message that is not
/// worth showing, such as the answer to a heartbeat that has no news.
std::optional<GroupTransit> groupTransitOf(const Delivery& message);

} // namespace lab
