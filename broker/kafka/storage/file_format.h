#pragma once

#include "broker/kafka/storage/batch_format.h"
#include "broker/kafka/storage/segment_index.h"

namespace lab {

// A log's files in Kafka's own bytes. A .log file is its batches, one after the other.
// Kafka: LogFileUtils, OffsetIndex, TimeIndex, TransactionIndex and LeaderEpochCheckpointFile.

/// The name of a segment's files without the suffix: its base offset in 20 digits, such as
/// "00000000000000000155".
std::string fileStemOf(const Segment& segment);

std::string encodeOffsetIndex(const SegmentIndex& index, Offset baseOffset);
std::string encodeTimeIndex(const SegmentIndex& index, Offset baseOffset, Duration unixTimeAtStart);
/// The .txnindex of the segment with that index. It is empty, and Kafka has no such file, unless the segment
/// has the marker of a transaction with aborted records.
std::string encodeTransactionIndex(const PartitionLog& log, std::size_t segment);
/// The text of leader-epoch-checkpoint.
std::string encodeLeaderEpochs(const PartitionLog& log);

} // namespace lab
