#pragma once

#include "broker/net/bridge/exchange.h"

namespace lab::wire {

/// Reads a request and passes it on to the engine. Throws MalformedData if it is malformed, or of an API
/// or version that is not advertised.
std::unique_ptr<Exchange> dispatch(Bridge& bridge, Caller& caller, std::string_view frame);

} // namespace lab::wire
