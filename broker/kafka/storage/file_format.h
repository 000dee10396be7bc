#pragma once

#include "broker/kafka/storage/batch_format.h"
#include "broker/kafka/storage/segment_index.h"

namespace lab {

// A log's files in Kafka's own bytes. A .log file is its batches, one after the other.

/// "00000000000000000155", to which a suffix is added.
std::string fileStemOf(const Segment& segment);

std::string encodeOffsetIndex(const SegmentIndex& index, Offset baseOffset);
std::string encodeTimeIndex(const SegmentIndex& index, Offset baseOffset);
/// The text of leader-epoch-checkpoint.
std::string encodeLeaderEpochs(const PartitionLog& log);

} // namespace lab
