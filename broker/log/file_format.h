#pragma once

#include "broker/log/segment_index.h"

#include <string_view>

namespace lab {

// A log's files in Kafka's own bytes.

/// "00000000000000000155", to which a suffix is added.
std::string fileStemOf(const Segment& segment);

/// Record batch format 2. A .log file is its batches, one after the other.
std::string encodeBatch(const StoredBatch& stored);
/// Reads what encodeBatch() writes. Throws std::out_of_range if the bytes are damaged.
std::vector<StoredBatch> decodeBatches(std::string_view bytes);

std::string encodeOffsetIndex(const SegmentIndex& index, Offset baseOffset);
std::string encodeTimeIndex(const SegmentIndex& index, Offset baseOffset);
/// The text of leader-epoch-checkpoint.
std::string encodeLeaderEpochs(const PartitionLog& log);

} // namespace lab
