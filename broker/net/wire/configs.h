#pragma once

#include "broker/net/wire/schema.h"

// The messages by which an administrator reads and changes settings.
namespace lab::wire {

/// Kafka: ConfigResource.Type.
namespace resource_type {
inline constexpr std::int8_t kTopic = 2;
inline constexpr std::int8_t kBroker = 4;
inline constexpr std::int8_t kGroup = 32;
} // namespace resource_type

struct DescribeConfigs {
    static constexpr ApiInfo kApi{.key = 32, .first = 0, .last = 4, .firstFlexible = 4, .firstInKafka4 = 1};

    /// The source of a value that nobody has set; see ConfigSource.
    static constexpr std::int8_t kDefault = 5;

    struct Resource {
        std::int8_t type = 0;
        std::string name;
        std::optional<std::vector<std::string>> keys;

        void describe(auto& io) { io(type, name, keys); }
    };

    struct Request {
        Array<Resource> resources;
        bool wantsSynonyms = false;

        void describe(auto& io) {
            io(resources, since(1, wantsSynonyms), since(3, ignored<bool>("IncludeDocumentation")));
        }
    };

    struct Synonym {
        std::string key;
        std::string value;
        std::int8_t source = kDefault;

        void describe(auto& io) { io(key, value, source); }
    };

    struct Entry {
        std::string key;
        std::string value;
        std::int8_t source = kDefault;
        bool isReadOnly = false;
        bool isSensitive = false;
        Array<Synonym> synonyms;
        std::int8_t type = 0;
        NullableString documentation;

        void describe(auto& io) {
            io(key, value, isReadOnly, until(0, source == kDefault), since(1, source), isSensitive,
               since(1, synonyms), since(3, type), since(3, documentation));
        }
    };

    struct Result {
        ErrorCode error = ErrorCode::None;
        std::int8_t type = 0;
        std::string name;
        Array<Entry> entries;

        void describe(auto& io) { io(error, kNoErrorMessage, type, name, entries); }
    };

    struct Response {
        Array<Result> results;

        void describe(auto& io) { io(kNoThrottleTime, results); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct IncrementalAlterConfigs {
    static constexpr ApiInfo kApi{.key = 44, .first = 0, .last = 1, .firstFlexible = 1};

    // The values of Change::operation that the lab has. The others add to a list, or take from one.
    static constexpr std::int8_t kSet = 0;
    static constexpr std::int8_t kDelete = 1;

    struct Change {
        std::string key;
        std::int8_t operation = kSet;
        NullableString value;

        void describe(auto& io) { io(key, operation, value); }
    };

    struct Resource {
        std::int8_t type = 0;
        std::string name;
        Array<Change> changes;

        void describe(auto& io) { io(type, name, changes); }
    };

    struct Request {
        Array<Resource> resources;
        bool validateOnly = false;

        void describe(auto& io) { io(resources, validateOnly); }
    };

    struct Result {
        ErrorCode error = ErrorCode::None;
        NullableString errorMessage;
        std::int8_t type = 0;
        std::string name;

        void describe(auto& io) { io(error, errorMessage, type, name); }
    };

    struct Response {
        Array<Result> results;

        void describe(auto& io) { io(kNoThrottleTime, results); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// Version 0 lists only subscriptions to client metrics, which the lab does not have.
struct ListConfigResources {
    static constexpr ApiInfo kApi{
        .key = 74, .first = 1, .last = 1, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Request {
        /// Empty for all types.
        std::vector<std::int8_t> types;

        void describe(auto& io) { io(types); }
    };

    struct Resource {
        std::string name;
        std::int8_t type = 0;

        void describe(auto& io) { io(name, type); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Resource> resources;

        void describe(auto& io) { io(kNoThrottleTime, error, resources); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
