#pragma once

#include "broker/kafka/protocol/group_messages.h"
#include "broker/net/wire/cluster.h"
#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages by which a consumer is a member of its group.

struct FindCoordinator {
    static constexpr ApiInfo kApi{.key = 10, .first = 0, .last = 6, .firstFlexible = 3};

    static constexpr Version kFirstWithManyKeys = 4;
    static constexpr std::int8_t kGroupKey = 0;
    static constexpr std::int8_t kTransactionKey = 1;

    struct Request {
        std::string key;
        std::int8_t keyType = kGroupKey;
        Array<std::string> keys;

        void describe(auto& io) { io(until(3, key), since(1, keyType), since(4, keys)); }
    };

    struct Coordinator {
        std::string key;
        Endpoint at;
        ErrorCode error = ErrorCode::None;
        NullableString errorMessage;

        void describe(auto& io) { io(key, at.broker, at.host, at.port, error, errorMessage); }
    };

    struct Response {
        Coordinator only;
        Array<Coordinator> coordinators;

        void describe(auto& io) {
            io(since(1, kNoThrottleTime), until(3, only.error), between(1, 3, only.errorMessage),
               until(3, only.at.broker), until(3, only.at.host), until(3, only.at.port),
               since(4, coordinators));
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct JoinGroup {
    static constexpr ApiInfo kApi{.key = 11, .first = 0, .last = 9, .firstFlexible = 6};

    static constexpr Version kFirstWithMemberIdRequired = 4;
    static constexpr Version kFirstWithSkipAssignment = 9;

    struct Protocol {
        std::string name;
        Bytes metadata;

        void describe(auto& io) { io(name, metadata); }
    };

    struct Request {
        MemberIdentity identity;
        Duration sessionTimeout{};
        Duration rebalanceTimeout{-1};
        std::string protocolType;
        Array<Protocol> protocols;

        void describe(auto& io) {
            io(identity.group, sessionTimeout, since(1, rebalanceTimeout), identity.member,
               since(5, identity.instanceId), protocolType, protocols,
               since(8, ignored<NullableString>("Reason")));
        }
    };

    struct Member {
        MemberId id;
        NullableString instanceId;
        Bytes metadata;

        void describe(auto& io) { io(id, since(5, instanceId), metadata); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Generation generation = kNoGeneration;
        NullableString protocolType;
        std::string protocol;
        MemberId leader;
        bool skipAssignment = false;
        MemberId member;
        Array<Member> members;

        void describe(auto& io) {
            io(since(2, kNoThrottleTime), error, generation, since(7, protocolType), protocol, leader,
               since(9, skipAssignment), member, members);
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct SyncGroup {
    static constexpr ApiInfo kApi{.key = 14, .first = 0, .last = 5, .firstFlexible = 4};

    struct Share {
        MemberId member;
        Bytes assignment;

        void describe(auto& io) { io(member, assignment); }
    };

    struct Request {
        MemberIdentity identity;
        NullableString protocolType;
        NullableString protocol;
        Array<Share> shares;

        void describe(auto& io) {
            io(identity.group, identity.generation, identity.member, since(3, identity.instanceId),
               since(5, protocolType), since(5, protocol), shares);
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        NullableString protocolType;
        NullableString protocol;
        Bytes assignment;

        void describe(auto& io) {
            io(since(1, kNoThrottleTime), error, since(5, protocolType), since(5, protocol), assignment);
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct Heartbeat {
    static constexpr ApiInfo kApi{.key = 12, .first = 0, .last = 4, .firstFlexible = 4};

    struct Request {
        MemberIdentity identity;

        void describe(auto& io) {
            io(identity.group, identity.generation, identity.member, since(3, identity.instanceId));
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(since(1, kNoThrottleTime), error); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct LeaveGroup {
    static constexpr ApiInfo kApi{.key = 13, .first = 0, .last = 5, .firstFlexible = 4};

    static constexpr Version kFirstWithManyMembers = 3;

    struct Leaver {
        MemberId id;
        NullableString instanceId;
        NullableString reason;

        void describe(auto& io) { io(id, instanceId, since(5, reason)); }
    };

    struct Request {
        GroupId group;
        MemberId member;
        Array<Leaver> members;

        void describe(auto& io) { io(group, until(2, member), since(3, members)); }
    };

    struct Result {
        MemberId id;
        NullableString instanceId;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(id, instanceId, error); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Result> members;

        void describe(auto& io) { io(since(1, kNoThrottleTime), error, since(3, members)); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// The heartbeat of KIP-848. Its version 1 came with Kafka 4.0.
struct ConsumerGroupHeartbeat {
    static constexpr ApiInfo kApi{.key = 68, .first = 0, .last = 1, .firstFlexible = 0};

    /// A field that is null or -1 has not changed since the member's last heartbeat.
    struct Request {
        MemberIdentity identity;
        Duration rebalanceTimeout{-1};
        std::optional<Array<std::string>> topics;
        NullableString topicRegex;
        NullableString serverAssignor;
        std::optional<Array<PartitionsById>> owned;

        void describe(auto& io) {
            io(identity.group, identity.member, identity.generation, identity.instanceId,
               ignored<NullableString>("RackId"), rebalanceTimeout, topics, since(1, topicRegex),
               serverAssignor, owned);
        }
    };

    struct Assignment {
        Array<PartitionsById> topics;

        void describe(auto& io) { io(topics); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        NullableString member;
        Generation epoch;
        Duration heartbeatInterval{};
        std::optional<Assignment> assignment;

        void describe(auto& io) {
            io(kNoThrottleTime, error, kNoErrorMessage, member, epoch, heartbeatInterval, assignment);
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// The heartbeat of a share group (KIP-932).
struct ShareGroupHeartbeat {
    static constexpr ApiInfo kApi{
        .key = 76, .first = 1, .last = 1, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Request {
        MemberIdentity identity;
        /// Null if the subscription has not changed.
        std::optional<Array<std::string>> topics;

        void describe(auto& io) {
            io(identity.group, identity.member, identity.generation, ignored<NullableString>("RackId"),
               topics);
        }
    };

    using Response = ConsumerGroupHeartbeat::Response;

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
