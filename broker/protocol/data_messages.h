#pragma once

#include "broker/log/record_batch.h"
#include "broker/protocol/error_code.h"
#include "broker/protocol/metadata_image.h"

#include <vector>

// The requests that move records and metadata. Each names its Response, and every response has an `error`.

namespace lab {

struct MetadataResponse {
    ErrorCode error = ErrorCode::None;
    SharedImage image;
};

struct MetadataRequest {
    using Response = MetadataResponse;
};

/// From the controller to each broker. It has no answer.
struct UpdateMetadataRequest {
    SharedImage image;
};

struct InitProducerIdResponse {
    ErrorCode error = ErrorCode::None;
    ProducerId producerId;
};

struct InitProducerIdRequest {
    using Response = InitProducerIdResponse;
};

enum class Acks {
    None,
    Leader,
    All,
};

struct ProduceResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Partition> partitions;
};

struct ProduceRequest {
    using Response = ProduceResponse;

    struct Partition {
        TopicPartition partition;
        SharedBatch batch;
    };

    Acks acks = Acks::All;
    std::vector<Partition> partitions;
};

struct FetchResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
        std::vector<StoredBatch> batches;
    };

    ErrorCode error = ErrorCode::None;
    /// Only those with records or an error.
    std::vector<Partition> partitions;
};

struct FetchLimits {
    Duration maxWait{};
    std::int64_t minBytes = 0;
    std::int64_t maxBytes = 0;
    std::int64_t partitionMaxBytes = 0;
};

/// The broker remembers a client's partitions in a fetch session, so later requests name only what changed.
struct FetchRequest {
    using Response = FetchResponse;

    FetchLimits limits;
    bool startsSession = false;
    std::vector<PartitionOffset> partitions;
    Partitions forgotten;
};

enum class LogEnd {
    Earliest,
    Latest,
};

struct ListOffsetsResponse {
    ErrorCode error = ErrorCode::None;
    /// Only the partitions that the broker leads.
    std::vector<PartitionOffset> offsets;
};

struct ListOffsetsRequest {
    using Response = ListOffsetsResponse;

    LogEnd end = LogEnd::Latest;
    Partitions partitions;
};

} // namespace lab
