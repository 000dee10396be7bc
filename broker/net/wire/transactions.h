#pragma once

#include "broker/kafka/protocol/transaction_messages.h"
#include "broker/net/wire/offsets.h"

// The messages by which a producer gets its id, and opens and ends its transactions.
namespace lab::wire {

/// The three fields with which most of these requests begin.
struct ProducerFields {
    TransactionalId transactionalId;
    ProducerId id{-1};
    std::int16_t epoch = -1;

    TransactionalProducer producer() const { return {transactionalId, {id, epoch}}; }
};

struct InitProducerId {
    static constexpr ApiInfo kApi{.key = 22, .first = 0, .last = 5, .firstFlexible = 2};

    static constexpr Version kFirstWithProducerFenced = 4;

    struct Request {
        NullableString transactionalId;
        Duration timeout{};
        ProducerId id{-1};
        std::int16_t epoch = -1;

        void describe(auto& io) { io(transactionalId, timeout, since(3, id), since(3, epoch)); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        ProducerId producerId{-1};
        std::int16_t epoch = -1;

        void describe(auto& io) { io(kNoThrottleTime, error, producerId, epoch); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

/// Later versions are only for brokers.
struct AddPartitionsToTxn {
    static constexpr ApiInfo kApi{.key = 24, .first = 0, .last = 3, .firstFlexible = 3};

    static constexpr Version kFirstWithProducerFenced = 2;

    struct Request : ProducerFields {
        Topics<std::int32_t> topics;

        void describe(auto& io) { io(transactionalId, id, epoch, topics); }
    };

    struct Response {
        Topics<PartitionResult> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct AddOffsetsToTxn {
    static constexpr ApiInfo kApi{.key = 25, .first = 0, .last = 4, .firstFlexible = 3};

    static constexpr Version kFirstWithProducerFenced = 2;

    struct Request : ProducerFields {
        GroupId group;

        void describe(auto& io) { io(transactionalId, id, epoch, group); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;

        void describe(auto& io) { io(kNoThrottleTime, error); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct EndTxn {
    static constexpr ApiInfo kApi{
        .key = 26, .first = 0, .last = 5, .firstFlexible = 3, .firstOfTransactionVersion2 = 5};

    static constexpr Version kFirstWithProducerFenced = 2;

    struct Request : ProducerFields {
        bool isCommit = false;

        void describe(auto& io) { io(transactionalId, id, epoch, isCommit); }
    };

    struct Response {
        ErrorCode error = ErrorCode::None;
        ProducerId producerId{-1};
        std::int16_t epoch = -1;

        void describe(auto& io) { io(kNoThrottleTime, error, since(5, producerId), since(5, epoch)); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

struct TxnOffsetCommit {
    static constexpr ApiInfo kApi{
        .key = 28, .first = 0, .last = 5, .firstFlexible = 3, .firstOfTransactionVersion2 = 5};

    static constexpr Version kFirstWithTransactionAbortable = 4;

    struct Commit : OffsetCommit::Commit {
        void describe(auto& io) { io(index, offset, since(2, leaderEpoch), metadata); }
    };

    struct Request : ProducerFields {
        MemberIdentity identity;
        Topics<Commit> topics;

        void describe(auto& io) {
            io(transactionalId, identity.group, id, epoch, since(3, identity.generation),
               since(3, identity.member), since(3, identity.instanceId), topics);
        }
    };

    struct Response {
        Topics<PartitionResult> topics;

        void describe(auto& io) { io(kNoThrottleTime, topics); }
    };

    static void serve(Exchange& exchange, const Request& request, Response& response);
};

} // namespace lab::wire
