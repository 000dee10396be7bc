#pragma once

#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages by which tools look at groups, and delete them.

struct ListGroups {
    static constexpr ApiInfo kApi{.key = 16, .first = 0, .last = 5, .firstFlexible = 3};

    struct Request {
        Array<std::string> states;
        Array<std::string> types;

        void describe(auto& io) { io(since(4, states), since(5, types)); }
    };

    struct Group {
        GroupId id;
        std::string protocolType;
        std::string state;
        std::string type;

        void describe(auto& io) { io(id, protocolType, since(4, state), since(5, type)); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Group> groups;

        void describe(auto& io) { io(since(1, kNoThrottleTime), error, groups); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DescribeGroups {
    static constexpr ApiInfo kApi{.key = 15, .first = 0, .last = 5, .firstFlexible = 5};

    struct Request {
        Array<GroupId> groups;

        void describe(auto& io) { io(groups, since(3, ignored<bool>("IncludeAuthorizedOperations"))); }
    };

    struct Member {
        MemberId id;
        NullableString instanceId;
        std::string clientId;
        std::string host;
        Bytes metadata;
        Bytes assignment;

        void describe(auto& io) { io(id, since(4, instanceId), clientId, host, metadata, assignment); }
    };

    struct Group {
        GroupId id;
        ErrorCode error = ErrorCode::None;
        std::string state;
        std::string protocolType;
        std::string protocol;
        Array<Member> members;

        void describe(auto& io) {
            io(error, id, state, protocolType, protocol, members, since(3, kNoAuthorizedOperations));
        }
    };

    struct Response {
        Array<Group> groups;

        void describe(auto& io) { io(since(1, kNoThrottleTime), groups); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// A KIP-848 group or a share group.
template <typename Member>
struct DescribedGroup {
    GroupId id;
    ErrorCode error = ErrorCode::None;
    std::string state;
    Generation epoch;
    Generation targetEpoch;
    std::string assignor;
    Array<Member> members;

    void describe(auto& io) {
        io(error, kNoErrorMessage, id, state, epoch, targetEpoch, assignor, members, kNoAuthorizedOperations);
    }
};

struct ConsumerGroupDescribe {
    static constexpr ApiInfo kApi{.key = 69, .first = 0, .last = 1, .firstFlexible = 0};

    struct Request {
        Array<GroupId> groups;

        void describe(auto& io) { io(groups, ignored<bool>("IncludeAuthorizedOperations")); }
    };

    struct Topic {
        TopicUuid id;
        std::string name;
        std::vector<std::int32_t> partitions;

        void describe(auto& io) { io(id, name, partitions); }
    };

    struct Assignment {
        Array<Topic> topics;

        void describe(auto& io) { io(topics); }
    };

    struct Member {
        MemberId id;
        NullableString instanceId;
        Generation epoch;
        std::string clientId;
        std::string host;
        Array<std::string> topics;
        NullableString topicRegex;
        Assignment assigned;
        Assignment target;
        bool isClassic = false;

        void describe(auto& io) {
            io(id, instanceId, kNoRack, epoch, clientId, host, topics, topicRegex, assigned, target,
               since(1, !isClassic));
        }
    };

    struct Response {
        Array<DescribedGroup<Member>> groups;

        void describe(auto& io) { io(kNoThrottleTime, groups); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct ShareGroupDescribe {
    static constexpr ApiInfo kApi{
        .key = 77, .first = 1, .last = 1, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    using Request = ConsumerGroupDescribe::Request;

    struct Member {
        MemberId id;
        Generation epoch;
        std::string clientId;
        std::string host;
        Array<std::string> topics;
        ConsumerGroupDescribe::Assignment assigned;

        void describe(auto& io) { io(id, kNoRack, epoch, clientId, host, topics, assigned); }
    };

    struct Response {
        Array<DescribedGroup<Member>> groups;

        void describe(auto& io) { io(kNoThrottleTime, groups); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DeleteGroups {
    static constexpr ApiInfo kApi{.key = 42, .first = 0, .last = 2, .firstFlexible = 2};

    struct Request {
        Array<GroupId> groups;

        void describe(auto& io) { io(groups); }
    };

    struct Result {
        GroupId id;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(id, error); }
    };

    struct Response {
        Array<Result> results;

        void describe(auto& io) { io(kNoThrottleTime, results); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
