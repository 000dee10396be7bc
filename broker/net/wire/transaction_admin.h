#pragma once

#include "broker/net/wire/schema.h"

// The messages by which an administrator looks at transactions, and aborts one that hangs.
namespace lab::wire {

struct ListTransactions {
    static constexpr ApiInfo kApi{.key = 66, .first = 0, .last = 1, .firstFlexible = 0};

    /// An empty or negative filter lets every transaction pass.
    struct Request {
        Array<std::string> states;
        std::vector<ProducerId> producers;
        std::int64_t longerThanMs = -1;

        void describe(auto& io) { io(states, producers, since(1, longerThanMs)); }
    };

    struct Transaction {
        TransactionalId id;
        ProducerId producer;
        std::string state;

        void describe(auto& io) { io(id, producer, state); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<std::string> unknownStates;
        Array<Transaction> transactions;

        void describe(auto& io) { io(kNoThrottleTime, error, unknownStates, transactions); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DescribeTransactions {
    static constexpr ApiInfo kApi{.key = 65, .first = 0, .last = 0, .firstFlexible = 0};

    struct Request {
        Array<TransactionalId> ids;

        void describe(auto& io) { io(ids); }
    };

    struct Transaction {
        ErrorCode error = ErrorCode::None;
        TransactionalId id;
        std::string state;
        Duration timeout{};
        std::int64_t startTimestamp = -1;
        ProducerId producer{-1};
        std::int16_t epoch = -1;
        Topics<std::int32_t> topics;

        void describe(auto& io) { io(error, id, state, timeout, startTimestamp, producer, epoch, topics); }
    };

    struct Response {
        Array<Transaction> transactions;

        void describe(auto& io) { io(kNoThrottleTime, transactions); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct WriteTxnMarkers {
    static constexpr ApiInfo kApi{.key = 27, .first = 0, .last = 1, .firstFlexible = 1, .firstInKafka4 = 1};

    struct Marker {
        ProducerId producer;
        std::int16_t epoch = 0;
        bool isCommit = false;
        Topics<std::int32_t> topics;
        LeaderEpoch coordinatorEpoch;

        void describe(auto& io) { io(producer, epoch, isCommit, topics, coordinatorEpoch); }
    };

    struct Request {
        Array<Marker> markers;

        void describe(auto& io) { io(markers); }
    };

    struct Result {
        ProducerId producer;
        Topics<PartitionResult> topics;

        void describe(auto& io) { io(producer, topics); }
    };

    struct Response {
        Array<Result> results;

        void describe(auto& io) { io(results); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
