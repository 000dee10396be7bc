#pragma once

#include "broker/kafka/node/inter_broker_sender.h"
#include "broker/kafka/replication/replica_manager.h"

namespace lab {

/// Holds a transaction's first write to a partition back until the transaction's coordinator knows of that
/// partition. A write that it did not know of would get no marker, and would hold read_committed consumers
/// back for ever. Kafka: AddPartitionsToTxnManager (KIP-890).
class AddPartitionsToTxnManager {
public:
    struct Write {
        ReplyTo replyTo;
        std::variant<ProduceRequest, TxnOffsetCommitRequest> request;
        /// The partitions that must not be written to, with the error for each.
        std::map<TopicPartition, ErrorCode> refused;
    };

    /// The request must have a transactional id.
    void verify(Context& context, const ReplicaManager& replicas, const ReplyTo& replyTo,
                const ProduceRequest& request);
    void verify(Context& context, const ReplicaManager& replicas, const ReplyTo& replyTo,
                const TxnOffsetCommitRequest& request);
    void onAnswer(Context& context, const ReplicaManager& replicas, CorrelationId request, ErrorCode error);
    void onConnectionClosed(const ReplicaManager& replicas, BrokerId broker, ConnectionClosed closed);
    void onTimer(Context& context, const ReplicaManager& replicas);

    /// The writes that have been decided on since the last call.
    std::vector<Write> takeVerified() { return std::exchange(verified_, {}); }
    bool hasVerified() const { return !verified_.empty(); }

private:
    struct Verification {
        Write write;
        /// It has only the partitions in which the transaction is not open yet.
        AddPartitionsToTxnRequest question;
        Instant startedAt;
        /// The end of each of those partitions' logs at that time.
        std::map<TopicPartition, Offset> logEnds;
    };

    void start(Context& context, const ReplicaManager& replicas, Verification verification);
    void ask(Context& context, const ReplicaManager& replicas, Verification verification);
    void conclude(const ReplicaManager& replicas, Verification verification, ErrorCode error);
    void refuseOvertakingBatches(const ReplicaManager& replicas, Write& write);

    InterBrokerSender<Verification> sender_{timer::Transactions::RetryVerifications};
    std::vector<Write> verified_;
    /// For each producer that a partition's log does not know yet, the first batch that it has tried to
    /// write.
    std::map<std::pair<TopicPartition, ProducerId>, ProducerSequence> firstTried_;
};

} // namespace lab
