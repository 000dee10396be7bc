#pragma once

#include "broker/kafka/replication/replicas.h"

namespace lab {

// What a leader answers about the offsets in its logs.

ListOffsetsResponse listOffsets(const Replicas& replicas, const ListOffsetsRequest& request);
OffsetForLeaderEpochResponse findEpochEnd(const Replicas& replicas,
                                          const OffsetForLeaderEpochRequest& request);

} // namespace lab
