#pragma once

#include "broker/net/wire/topic_admin.h"

// The messages by which an administrator reads, moves and deletes the start offsets of a share group.
namespace lab::wire {

struct DescribeShareGroupOffsets {
    static constexpr ApiInfo kApi{
        .key = 90, .first = 0, .last = 1, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Wanted {
        GroupId id;
        /// Null for all the partitions in which the group has a state.
        std::optional<Topics<std::int32_t>> topics;

        void describe(auto& io) { io(id, topics); }
    };

    struct Request {
        Array<Wanted> groups;

        void describe(auto& io) { io(groups); }
    };

    struct Partition {
        std::int32_t index = 0;
        Offset startOffset = -1;
        LeaderEpoch leaderEpoch = kNoEpoch;
        std::int64_t lag = -1;

        void describe(auto& io) {
            io(index, startOffset, leaderEpoch, since(1, lag), ErrorCode::None, kNoErrorMessage);
        }
    };

    struct Topic {
        std::string name;
        TopicUuid id;
        Array<Partition> partitions;

        void describe(auto& io) { io(name, id, partitions); }
    };

    struct Group {
        GroupId id;
        Array<Topic> topics;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(id, topics, error, kNoErrorMessage); }
    };

    struct Response {
        Array<Group> groups;

        void describe(auto& io) { io(kNoThrottleTime, groups); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct AlterShareGroupOffsets {
    static constexpr ApiInfo kApi{
        .key = 91, .first = 0, .last = 0, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Start {
        std::int32_t index = 0;
        Offset offset = 0;

        void describe(auto& io) { io(index, offset); }
    };

    struct Request {
        GroupId group;
        Topics<Start> topics;

        void describe(auto& io) { io(group, topics); }
    };

    struct Topic {
        std::string name;
        TopicUuid id;
        Array<PartitionOutcome> partitions;

        void describe(auto& io) { io(name, id, partitions); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Topic> topics;

        void describe(auto& io) { io(kNoThrottleTime, error, kNoErrorMessage, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct DeleteShareGroupOffsets {
    static constexpr ApiInfo kApi{
        .key = 92, .first = 0, .last = 0, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Wanted {
        std::string name;

        void describe(auto& io) { io(name); }
    };

    struct Request {
        GroupId group;
        Array<Wanted> topics;

        void describe(auto& io) { io(group, topics); }
    };

    struct Topic {
        std::string name;
        TopicUuid id;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(name, id, error, kNoErrorMessage); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Array<Topic> topics;

        void describe(auto& io) { io(kNoThrottleTime, error, kNoErrorMessage, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
