#pragma once

#include "broker/kafka/storage/record_batch.h"

namespace lab::test {

/// Decodes record batches, which must not be compressed.
std::vector<StoredBatch> decodeBatches(std::string_view bytes);

} // namespace lab::test
