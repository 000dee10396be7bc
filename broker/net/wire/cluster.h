#pragma once

#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages that describe the cluster.

struct ApiVersions {
    static constexpr ApiInfo kApi{.key = 18, .first = 0, .last = 4, .firstFlexible = 3};

    struct Request {

        void describe(auto& io) {
            io(since(3, ignored<std::string>("ClientSoftwareName")),
               since(3, ignored<std::string>("ClientSoftwareVersion")));
        }
    };

    struct Range {
        std::int16_t key = 0;
        Version first = 0;
        Version last = 0;

        void describe(auto& io) { io(key, first, last); }
    };

    /// A feature with two levels: the lowest and highest that a broker supports, or twice the one in force.
    struct Feature {
        std::string name;
        std::int16_t first = 0;
        std::int16_t second = 0;

        void describe(auto& io) { io(name, first, second); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Range> apis;
        TaggedFields taggedFields;

        void describe(auto& io) { io(error, apis, since(1, kNoThrottleTime)); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct Endpoint {
    BrokerId broker = kNoBroker;
    std::string host;
    std::int32_t port = -1;

    void describe(auto& io) { io(broker, host, port, kNoRack); }
};

struct Metadata {
    static constexpr ApiInfo kApi{.key = 3, .first = 0, .last = 12, .firstFlexible = 9};

    struct Wanted {
        TopicUuid id;
        NullableString name;

        void describe(auto& io) { io(since(10, id), name); }
    };

    struct Request {
        std::optional<Array<Wanted>> topics;
        bool allowsAutoCreation = true;

        void describe(auto& io) {
            io(topics, since(4, allowsAutoCreation),
               between(8, 10, ignored<bool>("IncludeClusterAuthorizedOperations")),
               since(8, ignored<bool>("IncludeTopicAuthorizedOperations")));
        }
    };

    struct Broker {
        Endpoint at;

        void describe(auto& io) { io(at.broker, at.host, at.port, since(1, kNoRack)); }
    };

    struct Partition {
        ErrorCode error = ErrorCode::None;
        std::int32_t index = 0;
        BrokerId leader;
        LeaderEpoch leaderEpoch;
        Brokers replicas;
        Brokers isr;
        Brokers offline;

        void describe(auto& io) {
            io(error, index, leader, since(7, leaderEpoch), replicas, isr, since(5, offline));
        }
    };

    struct Topic {
        ErrorCode error = ErrorCode::None;
        std::string name;
        TopicUuid id;
        bool isInternal = false;
        Array<Partition> partitions;

        void describe(auto& io) {
            io(error, name, since(10, id), since(1, isInternal), partitions,
               since(8, kNoAuthorizedOperations));
        }
    };

    struct Response {
        Array<Broker> brokers;
        std::string clusterId;
        BrokerId controller;
        Array<Topic> topics;

        void describe(auto& io) {
            io(since(3, kNoThrottleTime), brokers, since(2, clusterId), since(1, controller), topics,
               between(8, 10, kNoAuthorizedOperations));
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// Unlike Metadata, it tells the ELR. The lab answers in full, and so never sends a cursor for a next page.
struct DescribeTopicPartitions {
    static constexpr ApiInfo kApi{.key = 75,
                                  .first = 0,
                                  .last = 0,
                                  .firstFlexible = 0,
                                  .feature = &KafkaVersion::hasEligibleLeaderReplicas};
    static constexpr std::int8_t kNoCursor = -1;

    struct Wanted {
        std::string name;

        void describe(auto& io) { io(name); }
    };

    struct Request {
        /// Empty for all topics.
        Array<Wanted> topics;

        void describe(auto& io) {
            io(topics, ignored<std::int32_t>("ResponsePartitionLimit"), ignored<std::int8_t>("Cursor"));
        }
    };

    struct Partition {
        Metadata::Partition usual;
        Brokers elr;
        Brokers lastKnownElr;

        void describe(auto& io) {
            io(ErrorCode::None, usual.index, usual.leader, usual.leaderEpoch, usual.replicas, usual.isr, elr,
               lastKnownElr, usual.offline);
        }
    };

    struct Topic {
        ErrorCode error = ErrorCode::None;
        std::string name;
        TopicUuid id;
        bool isInternal = false;
        Array<Partition> partitions;

        void describe(auto& io) { io(error, name, id, isInternal, partitions, kNoAuthorizedOperations); }
    };

    struct Response {
        Array<Topic> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics, kNoCursor); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DescribeCluster {
    static constexpr ApiInfo kApi{.key = 60, .first = 0, .last = 1, .firstFlexible = 0};

    static constexpr std::int8_t kBrokerEndpoints = 1;

    struct Request {
        std::int8_t endpointType = kBrokerEndpoints;

        void describe(auto& io) {
            io(ignored<bool>("IncludeClusterAuthorizedOperations"), since(1, endpointType));
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        std::string clusterId;
        BrokerId controller = kNoBroker;
        Array<Endpoint> brokers;

        void describe(auto& io) {
            io(kNoThrottleTime, error, kNoErrorMessage, since(1, kBrokerEndpoints), clusterId, controller,
               brokers, kNoAuthorizedOperations);
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DescribeQuorum {
    static constexpr ApiInfo kApi{.key = 55, .first = 0, .last = 1, .firstFlexible = 0};

    struct PartitionIndex {
        std::int32_t index = 0;

        void describe(auto& io) { io(index); }
    };

    struct Request {
        /// Only partition 0 of __cluster_metadata has a quorum.
        Topics<PartitionIndex> topics;

        void describe(auto& io) { io(topics); }
    };

    struct Replica {
        std::int32_t id = 0;
        Offset logEnd = 0;
        std::int64_t lastFetchTimestamp = -1;

        /// In the lab, a replica has caught up whenever it has fetched.
        void describe(auto& io) {
            io(id, logEnd, since(1, lastFetchTimestamp), since(1, lastFetchTimestamp));
        }
    };

    struct Partition {
        static constexpr LeaderEpoch kEpoch{1};

        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        std::int32_t leader = -1;
        Offset highWatermark = -1;
        Array<Replica> voters;
        Array<Replica> observers;

        void describe(auto& io) { io(index, error, leader, kEpoch, highWatermark, voters, observers); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Topics<Partition> topics;

        void describe(auto& io) { io(error, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
