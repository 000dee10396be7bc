#pragma once

#include "broker/kafka/storage/batch_format.h"

namespace lab::wire {

/// Throws std::length_error if there would be more than `maxBytes`, and MalformedData if the data is
/// damaged.
std::string decompress(Compression codec, std::string_view data, std::size_t maxBytes);

} // namespace lab::wire
