#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/kafka/protocol/error_code.h"

#include <optional>

// The requests by which an administrator looks into logs, and cuts off their beginning.
// Kafka: DescribeLogDirsRequest, DeleteRecordsRequest, DescribeProducersRequest and DescribeQuorumRequest.
namespace lab {

/// The one folder in which a simulated broker keeps its logs.
inline std::string logDirOf(BrokerId broker) {
    return "/data/broker-" + std::to_string(broker.value);
}

struct DescribeLogDirsResponse {
    struct Log {
        TopicPartition partition;
        std::int64_t bytes = 0;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Log> logs;

    void describe(auto& fields) const { fields("Partitions", logs.size()); }
};

/// Asks a broker for the size of each of its replicas.
struct DescribeLogDirsRequest {
    static constexpr std::string_view kApi = "DescribeLogDirs";
    using Response = DescribeLogDirsResponse;
};

struct DeleteRecordsResponse {
    ErrorCode error = ErrorCode::None;
    /// Where the leader's log starts now.
    Offset lowWatermark = -1;

    void describe(auto& fields) const { fields("LowWatermark", lowWatermark); }
};

/// Moves the start of a log forward (KIP-107). Followers do the same at their next fetch. Kafka's leader
/// waits for that before it answers, and the lab's does not.
struct DeleteRecordsRequest {
    static constexpr std::string_view kApi = "DeleteRecords";
    using Response = DeleteRecordsResponse;
    static constexpr Offset kHighWatermark = -1;

    TopicPartition partition;
    Offset before = 0;

    void describe(auto& fields) const { fields(partition, "Offset ", before); }
};

struct DescribeProducersResponse {
    struct Producer {
        ProducerIdAndEpoch idAndEpoch;
        std::int32_t lastSequence = -1;
        /// Empty if retention has deleted the producer's last batch.
        std::optional<Instant> lastTimestamp;
        /// That of the producer's last marker.
        LeaderEpoch coordinatorEpoch = kNoEpoch;
        /// The first offset of its open transaction.
        std::optional<Offset> transactionStart;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Producer> producers;

    void describe(auto& fields) const { fields("ActiveProducers", producers.size()); }
};

/// Asks a broker what its replica remembers of idempotent producers (KIP-664).
struct DescribeProducersRequest {
    static constexpr std::string_view kApi = "DescribeProducers";
    using Response = DescribeProducersResponse;

    TopicPartition partition;

    void describe(auto& fields) const { fields("Topics", partition); }
};

/// The lab's quorum is one voter, and each metadata image counts as one offset of its log.
struct DescribeQuorumResponse {
    /// The node id that the voter goes by. It is above that of any broker.
    static constexpr std::int32_t kLeaderId = 3000;

    ErrorCode error = ErrorCode::None;
    Offset highWatermark = 0;
    /// The brokers that are not fenced.
    Brokers observers;

    void describe(auto& fields) const {
        fields("HighWatermark", highWatermark);
        fields("Observers", observers);
    }
};

struct DescribeQuorumRequest {
    static constexpr std::string_view kApi = "DescribeQuorum";
    using Response = DescribeQuorumResponse;
};

} // namespace lab
