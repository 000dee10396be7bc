#pragma once

#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/protocol/group_messages.h"

// The requests by which a transaction is opened and ended.
// Kafka: InitProducerIdRequest, EndTxnRequest and others in common.requests (KIP-98 and KIP-890).
namespace lab {

/// Which producer a request claims to come from.
struct TransactionalProducer {
    TransactionalId transactionalId;
    ProducerIdAndEpoch idAndEpoch;

    void describe(auto& fields) const {
        fields("TransactionalId", transactionalId);
        fields("ProducerId", idAndEpoch.id);
        fields("ProducerEpoch", idAndEpoch.epoch);
    }
};

struct InitProducerIdResponse {
    ErrorCode error = ErrorCode::None;
    ProducerIdAndEpoch producer;

    void describe(auto& fields) const {
        fields("ProducerId", producer.id);
        fields("ProducerEpoch", producer.epoch);
    }
};

/// Without a transactional id, any broker answers with a new producer id. With one, its coordinator keeps the
/// producer id and raises the epoch, which fences every earlier process.
struct InitProducerIdRequest {
    static constexpr std::string_view kApi = "InitProducerId";
    using Response = InitProducerIdResponse;

    std::optional<TransactionalId> transactionalId;
    Duration transactionTimeout{};
    /// Set by a running producer that wants a new epoch after a failed batch (KIP-360).
    ProducerIdAndEpoch current;

    void describe(auto& fields) const {
        if (transactionalId) {
            TransactionalProducer{*transactionalId, current}.describe(fields);
            fields("TransactionTimeoutMs", transactionTimeout);
        }
    }
};

struct AddPartitionsToTxnResponse {
    ErrorCode error = ErrorCode::None;
};

/// The first of these opens the transaction. The coordinator must know where to send the markers.
struct AddPartitionsToTxnRequest {
    static constexpr std::string_view kApi = "AddPartitionsToTxn";
    using Response = AddPartitionsToTxnResponse;

    TransactionalProducer producer;
    Partitions partitions;
    /// Under the older protocol, a leader only checks that the producer has added the partitions.
    bool isVerifyOnly = false;
    TransactionVersion version = TransactionVersion::Older;

    void describe(auto& fields) const {
        producer.describe(fields);
        fields("Topics", partitions);
        fields("VerifyOnly", isVerifyOnly);
    }
};

struct AddOffsetsToTxnResponse {
    ErrorCode error = ErrorCode::None;
};

/// Under the older protocol, adds the group's partition of __consumer_offsets to the transaction.
struct AddOffsetsToTxnRequest {
    static constexpr std::string_view kApi = "AddOffsetsToTxn";
    using Response = AddOffsetsToTxnResponse;

    TransactionalProducer producer;
    GroupId group;

    void describe(auto& fields) const {
        producer.describe(fields);
        fields("GroupId", group);
    }
};

struct TxnOffsetCommitResponse {
    ErrorCode error = ErrorCode::None;
};

/// It goes to the group's coordinator, where the offsets are pending until the transaction's marker comes.
struct TxnOffsetCommitRequest {
    static constexpr std::string_view kApi = "TxnOffsetCommit";
    using Response = TxnOffsetCommitResponse;

    TransactionalProducer producer;
    OffsetCommitRequest commit;
    TransactionVersion version = TransactionVersion::Older;

    void describe(auto& fields) const {
        producer.describe(fields);
        commit.identity.describe(fields);
        fields("GenerationId", commit.identity.generation);
        fields("Topics", commit.offsets);
    }
};

struct EndTxnResponse {
    ErrorCode error = ErrorCode::None;
    /// Under version 2, what the producer's next transaction goes by.
    ProducerIdAndEpoch next;

    void describe(auto& fields) const {
        if (next.isSet()) {
            fields("ProducerId", next.id);
            fields("ProducerEpoch", next.epoch);
        }
    }
};

/// It is answered once the decision is stored, which is before any marker is written.
struct EndTxnRequest {
    static constexpr std::string_view kApi = "EndTxn";
    using Response = EndTxnResponse;

    TransactionalProducer producer;
    TransactionResult result = TransactionResult::Abort;
    TransactionVersion version = TransactionVersion::Older;

    void describe(auto& fields) const {
        producer.describe(fields);
        fields("Committed", result == TransactionResult::Commit);
    }
};

struct WriteTxnMarkersResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<ProduceResponse::Partition> partitions;

    void describe(auto& fields) const {
        for (const ProduceResponse::Partition& result : partitions) {
            fields(result.partition, result.error);
        }
    }
};

/// A transaction's coordinator sends this to the leaders of the transaction's partitions.
struct WriteTxnMarkersRequest {
    static constexpr std::string_view kApi = "WriteTxnMarkers";
    using Response = WriteTxnMarkersResponse;

    TransactionMarker marker;
    Partitions partitions;
    TransactionVersion version = TransactionVersion::Older;

    void describe(auto& fields) const {
        fields("TransactionResult", nameOf(marker.result));
        fields("ProducerId", marker.producer.id);
        fields("ProducerEpoch", marker.producer.epoch);
        fields("CoordinatorEpoch", marker.coordinatorEpoch);
        fields("Topics", partitions);
    }
};

} // namespace lab
