#pragma once

#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages by which tools change topics, leaders and replicas.

struct PartitionOutcome {
    std::int32_t index = 0;
    ErrorCode error = ErrorCode::None;

    void describe(auto& io) { io(index, error, kNoErrorMessage); }
};

struct CreateTopics {
    static constexpr ApiInfo kApi{.key = 19, .first = 0, .last = 7, .firstFlexible = 5, .firstInKafka4 = 2};

    struct Placement {
        std::int32_t index = 0;
        Brokers replicas;

        void describe(auto& io) { io(index, replicas); }
    };

    struct Setting {
        std::string key;
        std::string value;

        void describe(auto& io) { io(key, value); }
    };

    /// A partition count or replication factor of -1 asks for the cluster's default.
    struct Topic {
        std::string name;
        std::int32_t partitions = -1;
        std::int16_t replicationFactor = -1;
        Array<Placement> placements;
        Array<Setting> settings;

        void describe(auto& io) { io(name, partitions, replicationFactor, placements, settings); }
    };

    struct Request {
        Array<Topic> topics;
        bool validateOnly = false;

        void describe(auto& io) { io(topics, ignored<std::int32_t>("TimeoutMs"), since(1, validateOnly)); }
    };

    struct Entry {
        std::string key;
        std::string value;
        std::int8_t source = -1;
        bool isReadOnly = false;
        bool isSensitive = false;

        void describe(auto& io) { io(key, value, isReadOnly, source, isSensitive); }
    };

    struct Result {
        std::string name;
        TopicUuid id;
        ErrorCode error = ErrorCode::None;
        NullableString errorMessage;
        std::int32_t partitions = -1;
        std::int16_t replicationFactor = -1;
        Array<Entry> settings;

        void describe(auto& io) {
            io(name, since(7, id), error, since(1, errorMessage), since(5, partitions),
               since(5, replicationFactor), since(5, settings));
        }
    };

    struct Response {
        Array<Result> topics;

        void describe(auto& io) { io(since(2, kNoThrottleTime), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DeleteTopics {
    static constexpr ApiInfo kApi{.key = 20, .first = 0, .last = 6, .firstFlexible = 4, .firstInKafka4 = 1};

    struct Topic {
        NullableString name;
        TopicUuid id;

        void describe(auto& io) { io(name, id); }
    };

    struct Request {
        Array<Topic> topics;
        Array<std::string> names;

        void describe(auto& io) { io(since(6, topics), until(5, names), ignored<std::int32_t>("TimeoutMs")); }
    };

    struct Result {
        NullableString name;
        TopicUuid id;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(name, since(6, id), error, since(5, kNoErrorMessage)); }
    };

    struct Response {
        Array<Result> topics;

        void describe(auto& io) { io(since(1, kNoThrottleTime), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct CreatePartitions {
    static constexpr ApiInfo kApi{.key = 37, .first = 0, .last = 3, .firstFlexible = 2};

    struct Placement {
        Brokers replicas;

        void describe(auto& io) { io(replicas); }
    };

    struct Topic {
        std::string name;
        std::int32_t total = 0;
        Array<Placement> placements;

        void describe(auto& io) { io(name, total, placements); }
    };

    struct Request {
        Array<Topic> topics;
        bool validateOnly = false;

        void describe(auto& io) { io(topics, ignored<std::int32_t>("TimeoutMs"), validateOnly); }
    };

    struct Result {
        std::string name;
        ErrorCode error = ErrorCode::None;
        NullableString errorMessage;

        void describe(auto& io) { io(name, error, errorMessage); }
    };

    struct Response {
        Array<Result> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct ElectLeaders {
    static constexpr ApiInfo kApi{.key = 43, .first = 0, .last = 2, .firstFlexible = 2};

    struct Request {
        bool isUnclean = false;
        /// Null asks for elections in all partitions.
        std::optional<Topics<std::int32_t>> topics;

        void describe(auto& io) { io(since(1, isUnclean), topics, ignored<std::int32_t>("TimeoutMs")); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Topics<PartitionOutcome> topics;

        void describe(auto& io) { io(kNoThrottleTime, since(1, error), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct AlterPartitionReassignments {
    static constexpr ApiInfo kApi{.key = 45, .first = 0, .last = 0, .firstFlexible = 0};

    struct Move {
        std::int32_t index = 0;
        /// Null cancels the partition's reassignment.
        std::optional<Brokers> replicas;

        void describe(auto& io) { io(index, replicas); }
    };

    struct Request {
        Topics<Move> topics;

        void describe(auto& io) { io(ignored<std::int32_t>("TimeoutMs"), topics); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Topics<PartitionOutcome> topics;

        void describe(auto& io) { io(kNoThrottleTime, error, kNoErrorMessage, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct ListPartitionReassignments {
    static constexpr ApiInfo kApi{.key = 46, .first = 0, .last = 0, .firstFlexible = 0};

    struct Request {
        /// Null asks for all reassignments.
        std::optional<Topics<std::int32_t>> topics;

        void describe(auto& io) { io(ignored<std::int32_t>("TimeoutMs"), topics); }
    };

    struct Move {
        std::int32_t index = 0;
        Brokers replicas;
        Brokers adding;
        Brokers removing;

        void describe(auto& io) { io(index, replicas, adding, removing); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Topics<Move> topics;

        void describe(auto& io) { io(kNoThrottleTime, error, kNoErrorMessage, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
