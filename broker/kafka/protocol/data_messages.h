#pragma once

#include "broker/core/enum_names.h"
#include "broker/kafka/config/offset_reset.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/kafka/storage/leader_epochs.h"
#include "broker/kafka/storage/record_batch.h"
#include "broker/kafka/storage/transaction_index.h"

#include <algorithm>
#include <map>
#include <variant>
#include <vector>

// The requests that move records and metadata. Each names its Response, and every response has an `error`.
// Kafka: ProduceRequest, FetchRequest, MetadataRequest and others in common.requests.

namespace lab {

struct MetadataResponse {
    ErrorCode error = ErrorCode::None;
    SharedImage image;
    /// The broker to which an administrator should send requests for the controller.
    std::optional<BrokerId> controller;
    /// The error to report for a topic whose automatic creation this request has started, and that does not
    /// exist yet.
    ErrorCode errorOfCreated = ErrorCode::UnknownTopicOrPartition;

    void describe(auto& fields) const {
        const auto isListed = [](const BrokerRegistration& broker) {
            return broker.status != BrokerStatus::Fenced;
        };
        fields("Brokers", std::ranges::count_if(image->brokers, isListed));
        fields("Partitions", image->partitions().size());
    }
};

struct MetadataRequest {
    static constexpr std::string_view kApi = "Metadata";
    using Response = MetadataResponse;

    /// The topics that the client lacks, and that the broker may ask the controller to create.
    std::vector<TopicId> create;

    void describe(auto& fields) const { fields("Topics", create); }
};

struct ApiVersionsResponse {
    ErrorCode error = ErrorCode::None;
};

/// The first request on a new connection.
struct ApiVersionsRequest {
    static constexpr std::string_view kApi = "ApiVersions";
    using Response = ApiVersionsResponse;
};

enum class Acks {
    None,
    Leader,
    All,
};

/// The offsets [from, to) that a leader gave to a batch, with that leader's epoch.
struct WrittenRange {
    LeaderEpoch epoch;
    Offset from = 0;
    Offset to = 0;
};

/// The protocol that a producer's transactions follow. Kafka: TransactionVersion.
enum class TransactionVersion {
    /// The producer adds each partition to its transaction, and the leader verifies that. Kafka's levels 0
    /// and 1.
    Older,
    /// The leader adds the partition, and each transaction has an epoch of its own (KIP-890).
    Two,
};

struct ProduceResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
        WrittenRange written;
        Offset logStart = 0;
        /// The batch is newer than the one whose sequence numbers it shares, so `written` is not its own
        /// place, and it is not stored. No real client can tell, and only the observer is told.
        bool isTakenForRetry = false;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Partition> partitions;

    void describe(auto& fields) const {
        for (const Partition& result : partitions) {
            if (result.error != ErrorCode::None) {
                fields(result.partition, result.error);
            } else {
                fields(result.partition, "BaseOffset ", result.written.from);
            }
        }
    }
};

struct ProduceRequest {
    static constexpr std::string_view kApi = "Produce";
    using Response = ProduceResponse;

    struct Partition {
        TopicPartition partition;
        SharedBatch batch;
    };

    Acks acks = Acks::All;
    /// How long the leader waits for the in-sync replicas.
    Duration timeout{};
    std::vector<Partition> partitions;
    /// Set if the batches belong to a transaction.
    std::optional<TransactionalId> transactionalId;
    /// On the wire, the request's version says this.
    TransactionVersion transactionVersion = TransactionVersion::Older;

    void describe(auto& fields) const {
        if (transactionalId) {
            fields("TransactionalId", *transactionalId);
        }
        fields("Acks", nameAmong(acks, {"0", "1", "-1 (all)"}));
        fields("TimeoutMs", timeout);
        for (const auto& [partition, batch] : partitions) {
            fields(partition, *batch);
        }
    }
};

struct FetchResponse {
    struct Partition {
        TopicPartition partition;
        ErrorCode error = ErrorCode::None;
        Offset logStart = 0;
        Offset highWatermark = 0;
        Offset logEnd = 0;
        /// Set if the reader has records that the leader lacks. It gives the last epoch that both logs share,
        /// and where that epoch ends in the leader's log.
        std::optional<EpochEnd> diverging;
        std::vector<StoredBatch> batches;
        Offset lastStableOffset = 0;
        /// Only a read_committed fetch gets these. It gets their records all the same, and must drop them.
        std::vector<CompletedTransaction> aborted;

        /// Whether a consumer keeps the batch from its application, as a marker or as aborted.
        bool hides(const StoredBatch& stored) const {
            const auto isItsOwn = [&stored](const CompletedTransaction& transaction) {
                return transaction.producer == stored.batch->sequence().id &&
                       transaction.firstOffset <= stored.baseOffset &&
                       stored.baseOffset < transaction.markerOffset;
            };
            return stored.batch->isControl() || std::ranges::any_of(aborted, isItsOwn);
        }
    };

    ErrorCode error = ErrorCode::None;
    /// In a fetch session, only the partitions that have something new are listed.
    std::vector<Partition> partitions;

    void describe(auto& fields) const {
        for (const Partition& fetched : partitions) {
            if (fetched.error != ErrorCode::None) {
                fields(fetched.partition, fetched.error);
            } else if (fetched.diverging) {
                fields(fetched.partition, "DivergingEpoch ", fetched.diverging->epoch, ", EndOffset ",
                       fetched.diverging->offset);
            } else {
                fields(fetched.partition, fetched.batches, ", HighWatermark ", fetched.highWatermark);
            }
            if (fetched.lastStableOffset < fetched.highWatermark) {
                fields(fetched.partition, "LastStableOffset ", fetched.lastStableOffset);
            }
            for (const CompletedTransaction& transaction : fetched.aborted) {
                fields(fetched.partition, "AbortedTransaction of ProducerId ", transaction.producer,
                       ", FirstOffset ", transaction.firstOffset);
            }
        }
    }
};

enum class IsolationLevel {
    ReadUncommitted,
    /// The reader stops at the last stable offset, and drops the records of aborted transactions.
    ReadCommitted,
};

struct FetchLimits {
    Duration maxWait{};
    std::int64_t minBytes = 0;
    std::int64_t maxBytes = 0;
    std::int64_t partitionMaxBytes = 0;
    IsolationLevel isolation = IsolationLevel::ReadUncommitted;
};

/// The broker remembers a client's partitions in a fetch session, so later requests name only what changed
/// (KIP-227).
struct FetchRequest {
    static constexpr std::string_view kApi = "Fetch";
    using Response = FetchResponse;

    struct Partition {
        PartitionOffset position;
        /// The current leader epoch as the reader knows it, or kNoEpoch.
        LeaderEpoch leaderEpoch;
        /// If set, it overrides FetchLimits::partitionMaxBytes for this partition.
        std::optional<std::int64_t> maxBytes;
    };

    FetchLimits limits;
    /// A follower reads up to the log's end, and its position tells the leader how much it has.
    bool isFromFollower = false;
    bool startsSession = false;
    std::vector<Partition> partitions;
    Partitions forgotten;
    /// The request is outside any fetch session, and names all its partitions. Real clients fetch in this
    /// way, as the lab gives them no sessions.
    bool isSessionless = false;

    std::vector<PartitionOffset> positions() const {
        std::vector<PartitionOffset> all;
        std::ranges::transform(partitions, std::back_inserter(all), &Partition::position);
        return all;
    }

    void describe(auto& fields) const {
        fields("MaxWaitMs", limits.maxWait);
        fields("MinBytes", limits.minBytes);
        fields("MaxBytes", limits.maxBytes);
        fields("PartitionMaxBytes", limits.partitionMaxBytes);
        if (limits.isolation == IsolationLevel::ReadCommitted) {
            fields("IsolationLevel", "read_committed");
        }
        fields(startsSession ? "Topics (full)" : "Topics (incremental)", positions());
        fields("ForgottenTopicsData", forgotten);
    }
};

/// Asks ListOffsets for the record with the highest timestamp (KIP-734).
struct NewestRecord {};

struct ListOffsetsResponse {
    /// One of the errors in `errors`, or None if there are none.
    ErrorCode error = ErrorCode::None;
    /// It lists only the partitions that have no error, and in which the lookup found an offset.
    std::vector<PartitionOffset> offsets;
    /// The timestamps of the records that were found, if the lookup was by time.
    std::map<TopicPartition, Instant> timestamps;
    std::map<TopicPartition, ErrorCode> errors;

    void describe(auto& fields) const { fields("Topics", offsets); }
};

struct ListOffsetsRequest {
    static constexpr std::string_view kApi = "ListOffsets";
    using Response = ListOffsetsResponse;

    /// An Instant asks for the first record whose timestamp is at least that time.
    using Target = std::variant<LogEnd, Instant, NewestRecord>;

    /// What a reader without an offset asks for. `now` is on the clock of the records' timestamps.
    static Target targetFor(const OffsetReset& reset, Instant now) {
        const auto* age = std::get_if<Duration>(&reset);
        return age != nullptr ? Target(now - *age) : Target(std::get<LogEnd>(reset));
    }

    Target target;
    Partitions partitions;
    IsolationLevel isolation = IsolationLevel::ReadUncommitted;

    void describe(auto& fields) const {
        if (const auto* end = std::get_if<LogEnd>(&target)) {
            fields("Timestamp", nameAmong(*end, {"-2 (earliest)", "-1 (latest)"}));
        }
        fields("Topics", partitions);
    }
};

struct OffsetForLeaderEpochResponse {
    ErrorCode error = ErrorCode::None;
    /// Where the requested epoch ends. Empty if the leader has not heard of that epoch.
    std::optional<EpochEnd> end;

    void describe(auto& fields) const {
        if (end) {
            fields("LeaderEpoch", end->epoch);
            fields("EndOffset", end->offset);
        }
    }
};

/// A real consumer sends this to find out whether a new leader lacks records that it has read (KIP-320).
struct OffsetForLeaderEpochRequest {
    static constexpr std::string_view kApi = "OffsetForLeaderEpoch";
    using Response = OffsetForLeaderEpochResponse;

    TopicPartition partition;
    /// The current leader epoch as the reader knows it, or kNoEpoch.
    LeaderEpoch currentEpoch = kNoEpoch;
    LeaderEpoch epoch;

    void describe(auto& fields) const { fields(partition, "LeaderEpoch ", epoch); }
};

} // namespace lab
