#pragma once

#include "broker/kafka/storage/record_batch.h"

namespace lab::test {

/// Only for batches that are not compressed.
std::vector<StoredBatch> decodeBatches(std::string_view bytes);

} // namespace lab::test
