#pragma once

#include "broker/log/partition_log.h"
#include "broker/protocol/error_code.h"

#include <map>

namespace lab {

/// A partition on the broker that leads it.
class Replica {
public:
    /// A retry of a batch that is already in the log succeeds without being stored again.
    ErrorCode appendAsLeader(const SharedBatch& batch);

    const PartitionLog& log() const { return log_; }
    /// Consumers read below it. Followers do not fetch in this model, so it is always the end of the log.
    Offset highWatermark() const { return log_.endOffset(); }

private:
    struct ProducerState {
        std::int32_t epoch = 0;
        std::int64_t nextSequence = 0;
    };

    PartitionLog log_;
    std::map<ProducerId, ProducerState> producers_;
};

using Replicas = std::map<TopicPartition, Replica>;

} // namespace lab
