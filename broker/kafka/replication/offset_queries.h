#pragma once

#include "broker/kafka/replication/replicas.h"

namespace lab {

// A leader's answers to ListOffsets and OffsetForLeaderEpoch.
// Kafka: Partition.fetchOffsetForTimestamp() and Partition.lastOffsetForLeaderEpoch().

ListOffsetsResponse listOffsets(const Replicas& replicas, const ListOffsetsRequest& request);
OffsetForLeaderEpochResponse findEpochEnd(const Replicas& replicas,
                                          const OffsetForLeaderEpochRequest& request);

} // namespace lab
