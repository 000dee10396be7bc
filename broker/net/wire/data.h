#pragma once

#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages that move records, or find them.

/// As on the wire, where 1 is read_committed.
inline IsolationLevel isolationLevelOf(std::int8_t number) {
    return number == 1 ? IsolationLevel::ReadCommitted : IsolationLevel::ReadUncommitted;
}

struct Produce {
    static constexpr ApiInfo kApi{.key = 0,
                                  .first = 0,
                                  .last = 12,
                                  .firstFlexible = 9,
                                  .firstInKafka4 = 3,
                                  .firstOfTransactionVersion2 = 12};

    /// Older versions are refused. They are advertised only because librdkafka would otherwise not compress.
    static constexpr Version kFirstWithBatches = 3;
    static constexpr Version kFirstWithZstd = 7;
    static constexpr Version kFirstWithTransactionAbortable = 11;

    struct Sent {
        std::int32_t index = 0;
        Bytes records;

        void describe(auto& io) { io(index, records); }
    };

    struct Request {
        NullableString transactionalId;
        std::int16_t acks = 0;
        Duration timeout{};
        Topics<Sent> topics;

        void describe(auto& io) { io(since(3, transactionalId), acks, timeout, topics); }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        Offset baseOffset = -1;
        std::int64_t logAppendTime = -1;
        Offset logStart = -1;
        Array<std::int32_t> recordErrors;
        NullableString errorMessage;

        void describe(auto& io) {
            io(index, error, baseOffset, since(2, logAppendTime), since(5, logStart), since(8, recordErrors),
               since(8, errorMessage));
        }
    };

    struct Response {
        Topics<Result> topics;

        void describe(auto& io) { io(topics, since(1, kNoThrottleTime)); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct Fetch {
    static constexpr ApiInfo kApi{.key = 1, .first = 4, .last = 17, .firstFlexible = 12};

    static constexpr Version kFirstWithTopicIds = 13;
    static constexpr std::int32_t kNoSession = 0;

    template <typename Partition>
    struct Topic {
        std::string name;
        TopicUuid id;
        Array<Partition> partitions;

        void describe(auto& io) {
            io(until(kFirstWithTopicIds - 1, name), since(kFirstWithTopicIds, id), partitions);
        }
    };

    struct Wanted {
        std::int32_t index = 0;
        LeaderEpoch leaderEpoch = kNoEpoch;
        Offset offset = 0;
        std::int32_t maxBytes = 0;

        void describe(auto& io) {
            io(index, since(9, leaderEpoch), offset, since(12, ignored<std::int32_t>("LastFetchedEpoch")),
               since(5, ignored<Offset>("LogStartOffset")), maxBytes);
        }
    };

    struct Request {
        Duration maxWait{};
        std::int32_t minBytes = 0;
        std::int32_t maxBytes = 0;
        std::int8_t isolation = 0;
        std::int32_t sessionEpoch = -1;
        Array<Topic<Wanted>> topics;

        void describe(auto& io) {
            io(until(14, ignored<std::int32_t>("ReplicaId")), maxWait, minBytes, maxBytes, isolation,
               since(7, ignored<std::int32_t>("SessionId")), since(7, sessionEpoch), topics,
               since(7, ignored<Array<Topic<std::int32_t>>>("ForgottenTopicsData")),
               since(11, ignored<std::string>("RackId")));
        }
    };

    struct AbortedTransaction {
        ProducerId producer;
        Offset firstOffset = 0;

        void describe(auto& io) { io(producer, firstOffset); }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        Offset highWatermark = -1;
        Offset lastStableOffset = -1;
        Offset logStart = -1;
        Array<AbortedTransaction> abortedTransactions;
        BrokerId preferredReadReplica = kNoBroker;
        Bytes records;

        void describe(auto& io) {
            io(index, error, highWatermark, lastStableOffset, since(5, logStart), abortedTransactions,
               since(11, preferredReadReplica), records);
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Topic<Result>> topics;

        void describe(auto& io) { io(kNoThrottleTime, since(7, error), since(7, kNoSession), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct ListOffsets {
    static constexpr ApiInfo kApi{.key = 2, .first = 1, .last = 9, .firstFlexible = 6};

    // Special timestamps, which ask for a position in the log instead of a time.
    static constexpr std::int64_t kLatest = -1;
    static constexpr std::int64_t kEarliest = -2;
    static constexpr std::int64_t kMaxTimestamp = -3;
    static constexpr std::int64_t kEarliestLocal = -4;

    struct Wanted {
        std::int32_t index = 0;
        LeaderEpoch leaderEpoch = kNoEpoch;
        std::int64_t timestamp = 0;

        void describe(auto& io) { io(index, since(4, leaderEpoch), timestamp); }
    };

    struct Request {
        std::int8_t isolation = 0;
        Topics<Wanted> topics;

        void describe(auto& io) { io(ignored<std::int32_t>("ReplicaId"), since(2, isolation), topics); }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        std::int64_t timestamp = -1;
        Offset offset = -1;
        LeaderEpoch leaderEpoch = kNoEpoch;

        void describe(auto& io) { io(index, error, timestamp, offset, since(4, leaderEpoch)); }
    };

    struct Response {
        Topics<Result> topics;

        void describe(auto& io) { io(since(2, kNoThrottleTime), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct OffsetForLeaderEpoch {
    static constexpr ApiInfo kApi{.key = 23, .first = 0, .last = 4, .firstFlexible = 4, .firstInKafka4 = 2};

    struct Wanted {
        std::int32_t index = 0;
        LeaderEpoch currentEpoch = kNoEpoch;
        LeaderEpoch epoch;

        void describe(auto& io) { io(index, since(2, currentEpoch), epoch); }
    };

    struct Request {
        Topics<Wanted> topics;

        void describe(auto& io) { io(since(3, ignored<std::int32_t>("ReplicaId")), topics); }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        LeaderEpoch epoch = kNoEpoch;
        Offset endOffset = -1;

        void describe(auto& io) { io(error, index, since(1, epoch), endOffset); }
    };

    struct Response {
        Topics<Result> topics;

        void describe(auto& io) { io(since(2, kNoThrottleTime), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
