#include "broker/kafka/server/add_partitions_to_txn_manager.h"

namespace lab {

namespace {

// Under version 2, a transaction's first write often comes before the markers of the previous transaction.
// The leader waits a little for them. These are the defaults of add.partitions.to.txn.retry.backoff.ms and
// .max.ms.
constexpr Duration kConcurrentBackoff{20};
constexpr Duration kLongestConcurrentWait{100};

/// Puts the coordinator's error into one that a producer expects from that request.
ErrorCode errorForWriter(ErrorCode error, bool isProduce, TransactionVersion version) {
    if (error == ErrorCode::ProducerFenced) {
        return ErrorCode::InvalidProducerEpoch;
    }
    if (!isRetriable(error) ||
        (error == ErrorCode::ConcurrentTransactions && version == TransactionVersion::Two)) {
        return error;
    }
    return isProduce ? ErrorCode::NotEnoughReplicas : ErrorCode::CoordinatorNotAvailable;
}

} // namespace

void AddPartitionsToTxnManager::verify(Context& context, const ReplicaManager& replicas,
                                       const ReplyTo& replyTo, const ProduceRequest& request) {
    AddPartitionsToTxnRequest question{.producer = {*request.transactionalId},
                                       .version = request.transactionVersion};
    for (const auto& [partition, batch] : request.partitions) {
        if (batch->type() == BatchType::Transactional) {
            question.producer.idAndEpoch = batch->sequence().producer();
            question.partitions.push_back(partition);
        }
    }
    start(context, replicas, {{replyTo, request}, std::move(question)});
}

void AddPartitionsToTxnManager::verify(Context& context, const ReplicaManager& replicas,
                                       const ReplyTo& replyTo, const TxnOffsetCommitRequest& request) {
    const TopicPartition partition = replicas.image()->offsetsPartitionOf(request.commit.identity.group);
    start(context, replicas,
          {{replyTo, request},
           {.producer = request.producer, .partitions = {partition}, .version = request.version}});
}

void AddPartitionsToTxnManager::onAnswer(Context& context, const ReplicaManager& replicas,
                                         CorrelationId request, ErrorCode error) {
    std::optional<Verification> answered = sender_.onAnswer(request);
    if (!answered) {
        return;
    }
    const bool mayWait = answered->question.version == TransactionVersion::Two &&
                         context.now() < answered->startedAt + kLongestConcurrentWait;
    if (error == ErrorCode::ConcurrentTransactions && mayWait) {
        sender_.postpone(context, std::move(*answered), kConcurrentBackoff);
    } else {
        conclude(replicas, std::move(*answered), error);
    }
}

void AddPartitionsToTxnManager::onConnectionClosed(const ReplicaManager& replicas, BrokerId broker,
                                                   ConnectionClosed closed) {
    for (Verification& failed : sender_.onConnectionClosed(broker, closed)) {
        conclude(replicas, std::move(failed), ErrorCode::NetworkException);
    }
}

void AddPartitionsToTxnManager::onTimer(Context& context, const ReplicaManager& replicas) {
    auto [timedOut, postponed] = sender_.onTimer(context);
    for (Verification& failed : timedOut) {
        conclude(replicas, std::move(failed), ErrorCode::NetworkException);
    }
    for (Verification& verification : postponed) {
        ask(context, replicas, std::move(verification));
    }
}

void AddPartitionsToTxnManager::start(Context& context, const ReplicaManager& replicas,
                                      Verification verification) {
    const auto [producer, epoch] = verification.question.producer.idAndEpoch;
    const bool isProduce = std::holds_alternative<ProduceRequest>(verification.write.request);
    for (const TopicPartition partition : std::exchange(verification.question.partitions, {})) {
        const Replica* leader = replicas.replicas().findLeader(partition);
        if (leader == nullptr) {
            verification.write.refused[partition] =
                isProduce ? ErrorCode::NotLeaderOrFollower : ErrorCode::NotCoordinator;
            continue;
        }
        const PartitionLog& log = leader->log();
        if (epoch < log.producers().epochOf(producer)) {
            verification.write.refused[partition] = ErrorCode::InvalidProducerEpoch;
        } else if (epoch > log.producers().epochOf(producer) ||
                   !log.transactions().open().contains(producer)) {
            verification.question.partitions.push_back(partition);
            verification.logEnds[partition] = log.endOffset();
        }
    }

    verification.startedAt = context.now();
    verification.question.isVerifyOnly = verification.question.version == TransactionVersion::Older;
    if (verification.question.partitions.empty()) {
        conclude(replicas, std::move(verification), ErrorCode::None);
    } else {
        ask(context, replicas, std::move(verification));
    }
}

void AddPartitionsToTxnManager::ask(Context& context, const ReplicaManager& replicas,
                                    Verification verification) {
    const AddPartitionsToTxnRequest question = verification.question;
    if (const std::optional<BrokerId> coordinator =
            replicas.image()->coordinatorOf(question.producer.transactionalId)) {
        sender_.send(context, std::move(verification), *coordinator, question);
    } else {
        conclude(replicas, std::move(verification), ErrorCode::CoordinatorNotAvailable);
    }
}

void AddPartitionsToTxnManager::conclude(const ReplicaManager& replicas, Verification verification,
                                         ErrorCode error) {
    Write& write = verification.write;
    const AddPartitionsToTxnRequest& question = verification.question;
    const bool isProduce = std::holds_alternative<ProduceRequest>(write.request);
    for (const auto& [partition, logEnd] : verification.logEnds) {
        // Under the older protocol a marker leaves the epoch as it is, so nothing else would stop a write
        // whose transaction has ended since the coordinator answered. Kafka: VerificationGuard.
        const Replica* replica = replicas.replicas().find(partition);
        const auto* marker = replica != nullptr
                                 ? replica->log().producers().lastMarkerOf(question.producer.idAndEpoch.id)
                                 : nullptr;
        if (error != ErrorCode::None) {
            write.refused[partition] = errorForWriter(error, isProduce, question.version);
        } else if (question.isVerifyOnly && marker != nullptr && marker->offset >= logEnd) {
            write.refused[partition] = ErrorCode::InvalidTxnState;
        }
    }
    if (isProduce) {
        refuseOvertakingBatches(replicas, write);
    }
    verified_.push_back(std::move(write));
}

/// A log lets a producer that it does not know start at any sequence number. So if the first batch fails its
/// verification, the second could be written ahead of it. Under version 2 a producer must start at 0.
void AddPartitionsToTxnManager::refuseOvertakingBatches(const ReplicaManager& replicas, Write& write) {
    const auto& request = std::get<ProduceRequest>(write.request);
    for (const auto& [partition, batch] : request.partitions) {
        const ProducerSequence& sequence = batch->sequence();
        const Replica* leader = replicas.replicas().findLeader(partition);
        if (leader == nullptr || leader->log().producers().nextSequenceOf(sequence.id)) {
            firstTried_.erase({partition, sequence.id});
            continue;
        }
        ProducerSequence& first = firstTried_[{partition, sequence.id}];
        if (sequence.epoch > first.epoch || sequence.baseSequence < first.baseSequence) {
            first = sequence;
        }
        if (sequence.baseSequence >
            (request.transactionVersion == TransactionVersion::Two ? 0 : first.baseSequence)) {
            write.refused.try_emplace(partition, ErrorCode::OutOfOrderSequenceNumber);
        }
    }
}

} // namespace lab
