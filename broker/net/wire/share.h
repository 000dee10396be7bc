#pragma once

#include "broker/kafka/protocol/share_messages.h"
#include "broker/net/wire/cluster.h"
#include "broker/net/wire/schema.h"

// The messages by which a member of a share group acquires and acknowledges records (KIP-932).

namespace lab::wire {

/// A topic by its id, with an entry for each partition.
template <typename Partition>
struct TopicById {
    TopicUuid id;
    Array<Partition> partitions;

    void describe(auto& io) { io(id, partitions); }
};

struct AcknowledgementBatch {
    Offset first = 0;
    Offset last = 0;
    /// One AcknowledgeType for all the offsets, or one for each.
    std::vector<std::int8_t> types;

    void describe(auto& io) { io(first, last, types); }
};

struct AcknowledgedPartition {
    std::int32_t index = 0;
    Array<AcknowledgementBatch> batches;

    void describe(auto& io) { io(index, batches); }
};

/// What ShareFetch and ShareAcknowledge both say.
struct ShareSession {
    ShareSessionId id;
    std::int32_t epoch = kOpenSessionEpoch;
    Array<TopicById<AcknowledgedPartition>> topics;
};

/// The lab sends no hint of a partition's new leader, so the client asks for metadata.
struct NoCurrentLeader {
    static void describe(auto& io) { io(kNoBroker, kNoEpoch); }
};

struct ShareFetch {
    static constexpr ApiInfo kApi{
        .key = 78, .first = 1, .last = 2, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};
    /// The value of `acquireMode` for share.acquire.mode=record_limit.
    static constexpr std::int8_t kRecordLimit = 1;

    struct Request {
        ShareSession session;
        Duration maxWait{};
        std::int32_t minBytes = 0;
        std::int32_t maxBytes = 0;
        std::int32_t maxRecords = 0;
        std::int8_t acquireMode = 0;
        Array<PartitionsById> forgotten;

        void describe(auto& io) {
            io(session.id.group, session.id.member, session.epoch, maxWait, minBytes, maxBytes, maxRecords,
               ignored<std::int32_t>("BatchSize"), since(2, acquireMode),
               since(2, ignored<bool>("IsRenewAck")), session.topics, forgotten);
        }
    };

    struct Acquired {
        Offset first = 0;
        Offset last = 0;
        std::int16_t deliveries = 0;

        void describe(auto& io) { io(first, last, deliveries); }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;
        ErrorCode acknowledgeError = ErrorCode::None;
        Bytes records;
        Array<Acquired> acquired;

        void describe(auto& io) {
            io(index, error, kNoErrorMessage, acknowledgeError, kNoErrorMessage, NoCurrentLeader(), records,
               acquired);
        }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Duration lockDuration{};
        Array<TopicById<Result>> topics;

        void describe(auto& io) {
            io(kNoThrottleTime, error, kNoErrorMessage, lockDuration, topics, Array<Endpoint>());
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct ShareAcknowledge {
    static constexpr ApiInfo kApi{
        .key = 79, .first = 1, .last = 2, .firstFlexible = 0, .feature = &KafkaVersion::hasShareGroups};

    struct Request {
        ShareSession session;

        void describe(auto& io) {
            io(session.id.group, session.id.member, session.epoch, since(2, ignored<bool>("IsRenewAck")),
               session.topics);
        }
    };

    struct Result {
        std::int32_t index = 0;
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(index, error, kNoErrorMessage, NoCurrentLeader()); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        Duration lockDuration{};
        Array<TopicById<Result>> topics;

        void describe(auto& io) {
            io(kNoThrottleTime, error, kNoErrorMessage, since(2, lockDuration), topics, Array<Endpoint>());
        }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
