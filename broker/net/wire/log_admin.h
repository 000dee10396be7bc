#pragma once

#include "broker/net/wire/schema.h"

// The messages by which an administrator looks into logs, and cuts off their beginning.
namespace lab::wire {

struct DescribeLogDirs {
    static constexpr ApiInfo kApi{.key = 35, .first = 0, .last = 4, .firstFlexible = 2, .firstInKafka4 = 1};

    struct Request {
        /// Null for all the broker's replicas.
        std::optional<Topics<std::int32_t>> topics;

        void describe(auto& io) { io(topics); }
    };

    struct Log {
        /// A broker with one folder has no log that is on its way to another.
        static constexpr std::int64_t kOffsetLag = 0;
        static constexpr bool kIsFuture = false;

        std::int32_t index = 0;
        std::int64_t bytes = 0;

        void describe(auto& io) { io(index, bytes, kOffsetLag, kIsFuture); }
    };

    struct Folder {
        /// Stands for the size of the volume, and for its free space.
        static constexpr std::int64_t kUnknownBytes = -1;

        std::string path;
        Topics<Log> topics;

        void describe(auto& io) {
            io(ErrorCode::None, path, topics, since(4, kUnknownBytes), since(4, kUnknownBytes));
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Folder> folders;

        void describe(auto& io) { io(kNoThrottleTime, since(3, error), folders); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DeleteRecords {
    static constexpr ApiInfo kApi{.key = 21, .first = 0, .last = 2, .firstFlexible = 2};

    struct Wanted {
        std::int32_t index = 0;
        Offset before = 0;

        void describe(auto& io) { io(index, before); }
    };

    struct Request {
        Topics<Wanted> topics;

        void describe(auto& io) { io(topics, ignored<Duration>("TimeoutMs")); }
    };

    struct Result {
        std::int32_t index = 0;
        Offset lowWatermark = -1;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(index, lowWatermark, error); }
    };

    struct Response {
        Topics<Result> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DescribeProducers {
    static constexpr ApiInfo kApi{.key = 61, .first = 0, .last = 0, .firstFlexible = 0};

    struct Request {
        Topics<std::int32_t> topics;

        void describe(auto& io) { io(topics); }
    };

    struct Producer {
        ProducerIdAndEpoch idAndEpoch;
        std::int32_t lastSequence = -1;
        std::int64_t lastTimestamp = -1;
        LeaderEpoch coordinatorEpoch;
        Offset transactionStart = -1;

        void describe(auto& io) {
            io(idAndEpoch.id, idAndEpoch.epoch, lastSequence, lastTimestamp, coordinatorEpoch,
               transactionStart);
        }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        Array<Producer> producers;

        void describe(auto& io) { io(index, error, kNoErrorMessage, producers); }
    };

    struct Response {
        Topics<Result> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
