#pragma once

#include "broker/net/bridge/exchange.h"

namespace lab::wire {

/// Parses a request and passes it on to the simulated broker. Throws MalformedData if the request is
/// malformed, or if ApiVersions does not advertise its API and version. Kafka: KafkaApis.handle.
std::unique_ptr<Exchange> dispatch(Bridge& bridge, Caller& caller, std::string_view frame);

} // namespace lab::wire
