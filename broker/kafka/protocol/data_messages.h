#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/kafka/storage/leader_epochs.h"
#include "broker/kafka/storage/record_batch.h"

#include <map>
#include <variant>
#include <vector>

// The requests that move records and metadata. Each names its Response, and every response has an `error`.

namespace lab {

struct MetadataResponse {
    ErrorCode error = ErrorCode::None;
    SharedImage image;
    /// The broker to which an administrator should send requests for the controller.
    std::optional<BrokerId> controller;
    /// The error of each topic that the request has caused to be created, and that does not exist yet.
    ErrorCode errorOfCreated = ErrorCode::UnknownTopicOrPartition;
};

struct MetadataRequest {
    using Response = MetadataResponse;

    /// Topics that the client lacks, and that the broker may have created.
    std::vector<TopicId> create;
};

struct ApiVersionsResponse {
    ErrorCode error = ErrorCode::None;
};

/// The first request on a new connection.
struct ApiVersionsRequest {
    using Response = ApiVersionsResponse;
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

/// The offsets [from, to), as the leader of one epoch gave them out.
struct WrittenRange {
    LeaderEpoch epoch;
    Offset from = 0;
    Offset to = 0;
};

struct ProduceResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
        WrittenRange written;
        Offset logStart = 0;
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
    /// How long the leader waits for the in-sync replicas.
    Duration timeout{};
    std::vector<Partition> partitions;
};

struct FetchResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
        Offset logStart = 0;
        Offset highWatermark = 0;
        Offset logEnd = 0;
        /// Set if the reader has records that the leader lacks: the last epoch that they share, and its end
        /// here.
        std::optional<EpochEnd> diverging;
        std::vector<StoredBatch> batches;
    };

    ErrorCode error = ErrorCode::None;
    /// In a session, only those with news.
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

    struct Partition {
        PartitionOffset position;
        /// The leader's epoch as the reader knows it, if it does.
        LeaderEpoch leaderEpoch;
        /// Replaces the limit for all partitions.
        std::optional<std::int64_t> maxBytes;
    };

    FetchLimits limits;
    /// A follower reads up to the log's end, and its position tells the leader how much it has.
    bool isFromFollower = false;
    bool startsSession = false;
    std::vector<Partition> partitions;
    Partitions forgotten;
    /// As from a real client, which is given no session: it names all its partitions each time.
    bool isSessionless = false;
};

enum class LogEnd {
    Earliest,
    Latest,
};

/// The record with the highest timestamp.
struct NewestRecord {};

struct ListOffsetsResponse {
    /// One of those in `errors`, if there are any.
    ErrorCode error = ErrorCode::None;
    /// Only the partitions that the broker leads, and that have such a record.
    std::vector<PartitionOffset> offsets;
    /// Of the records that were looked up by time.
    std::map<TopicPartition, Instant> timestamps;
    std::map<TopicPartition, ErrorCode> errors;
};

struct ListOffsetsRequest {
    using Response = ListOffsetsResponse;

    /// A time stands for the first record that is no older.
    std::variant<LogEnd, Instant, NewestRecord> target;
    Partitions partitions;
};

struct OffsetForLeaderEpochResponse {
    ErrorCode error = ErrorCode::None;
    /// Empty if the leader has not heard of that epoch.
    std::optional<EpochEnd> end;
};

/// How a real consumer finds out that a new leader lacks records which it has read.
struct OffsetForLeaderEpochRequest {
    using Response = OffsetForLeaderEpochResponse;

    TopicPartition partition;
    /// The leader's epoch as the reader knows it, if it does.
    LeaderEpoch currentEpoch = kNoEpoch;
    LeaderEpoch epoch;
};

} // namespace lab
