#pragma once

#include "broker/kafka/protocol/group_messages.h"
#include "broker/net/wire/schema.h"

namespace lab::wire {

// The messages about a group's commits.

struct OffsetCommit {
    static constexpr ApiInfo kApi{.key = 8, .first = 2, .last = 9, .firstFlexible = 8};

    struct Commit {
        std::int32_t index = 0;
        Offset offset = 0;
        LeaderEpoch leaderEpoch = kNoEpoch;
        std::string metadata;

        void describe(auto& io) { io(index, offset, since(6, leaderEpoch), metadata); }
    };

    struct Request {
        MemberIdentity identity;
        Topics<Commit> topics;

        void describe(auto& io) {
            io(identity.group, identity.generation, identity.member, since(7, identity.instanceId),
               until(4, ignored<std::int64_t>("RetentionTimeMs")), topics);
        }
    };

    struct Response {
        Topics<PartitionResult> topics;

        void describe(auto& io) { io(since(3, kNoThrottleTime), topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct OffsetFetch {
    static constexpr ApiInfo kApi{.key = 9, .first = 1, .last = 9, .firstFlexible = 6};

    static constexpr Version kFirstWithManyGroups = 8;

    struct Wanted {
        GroupId group;
        /// Null asks for all of the group's commits.
        std::optional<Topics<std::int32_t>> topics;

        void describe(auto& io) {
            io(group, since(9, ignored<NullableString>("MemberId")),
               since(9, ignored<std::int32_t>("MemberEpoch")), topics);
        }
    };

    struct Request {
        Wanted only;
        Array<Wanted> groups;
        bool requiresStable = false;

        void describe(auto& io) {
            io(until(7, only.group), until(7, only.topics), since(8, groups), since(7, requiresStable));
        }
    };

    struct Commit {
        std::int32_t index = 0;
        Offset offset = -1;
        LeaderEpoch leaderEpoch = kNoEpoch;
        std::string metadata;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(index, offset, since(5, leaderEpoch), metadata, error); }
    };

    struct Result {
        GroupId group;
        Topics<Commit> topics;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(group, topics, error); }
    };

    struct Response {
        Result only;
        Array<Result> groups;

        void describe(auto& io) {
            io(since(3, kNoThrottleTime), until(7, only.topics), between(2, 7, only.error), since(8, groups));
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct OffsetDelete {
    static constexpr ApiInfo kApi{.key = 47, .first = 0, .last = 0};

    struct Request {
        GroupId group;
        Topics<std::int32_t> topics;

        void describe(auto& io) { io(group, topics); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Topics<PartitionResult> topics;

        void describe(auto& io) { io(error, kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
