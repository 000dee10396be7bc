#include "broker/sim/ledger/world_observer.h"

namespace lab {

void WorldObserver::onEvent(Instant at, NodeEvent event) {
    if (auto* commit = std::get_if<event::Committed>(&event)) {
        onCommitted(at, *commit);
    } else if (const auto* failure = std::get_if<event::ProcessingFailed>(&event)) {
        onProcessingFailed(at, *failure);
    } else if (const auto* initialized = std::get_if<event::ProducerInitialized>(&event)) {
        transactionOwners.onInitialized(*initialized);
    } else if (const auto* error = std::get_if<event::ClientError>(&event)) {
        show(error->client, *error);
    } else if (const auto* change = std::get_if<event::ProcessChanged>(&event)) {
        show(change->node, *change);
    } else if (auto* ended = std::get_if<event::TransactionEnded>(&event);
               ended != nullptr && !transactionOwners.complete(*ended)) {
        return;
    }
    std::visit([&](auto& body) { events.append({at, std::move(body)}); }, event);
}

void WorldObserver::onCommitted(Instant at, event::Committed& commit) {
    if (!commit.member && commit.producer) {
        commit.member = transactionOwners.ownerOf(*commit.producer);
    }
    for (const PartitionOffset& next : commit.offsets) {
        ledger.noteJump(at, commit.group, next,
                        commit.member ? SkipCause::EarlyCommit : SkipCause::OffsetsReset);
    }
}

void WorldObserver::onProcessingFailed(Instant at, const event::ProcessingFailed& failure) {
    ledger.notePoison(failure.group, failure.partition, failure.offset);
    if (failure.reaction == OnError::Skip) {
        const PartitionOffset next{failure.partition, failure.offset + 1};
        ledger.noteJump(at, failure.group, next, SkipCause::Poison);
        ledger.notePassed(failure.group, next);
    }
}

/// A deposed coordinator may go on changing its stale copy of a group. Those events are dropped, as they do
/// not happen to the real group.
void WorldObserver::onCoordinatorEvent(Instant at, BrokerId broker, TopicPartition partition,
                                       NodeEvent event) {
    if (ledger.latestLeaderOf(partition) == broker) {
        onEvent(at, std::move(event));
    }
}

void WorldObserver::onLeading(TopicPartition partition, BrokerId leader, LeaderEpoch epoch,
                              const PartitionLog& log) {
    ledger.noteLeader(partition, leader, epoch, log);
}

void WorldObserver::onLogChanged(TopicPartition partition, BrokerId broker, const PartitionLog& log) {
    ledger.noteLogChanged(partition, broker, log);
}

void WorldObserver::onPartitionDeleted(TopicPartition partition) {
    ledger.noteDeleted(partition);
}

void WorldObserver::onCommitStored(const GroupId& group, PartitionOffset commit) {
    ledger.notePassed(group, commit);
}

void WorldObserver::onAcquired(const SharePartitionKey& key, const AcquiredRecords& records) {
    ledger.noteAcquired(key, records);
}

void WorldObserver::onArchived(const SharePartitionKey& key, const StateBatch& records) {
    ledger.noteArchived(key, records);
}

void WorldObserver::onRequestDropped(const Request& request, NodeId receiver) {
    if (request.isProduceWithoutAcks()) {
        for (const ProduceRequest::Partition& sent : request.as<ProduceRequest>()->partitions) {
            ledger.noteNeverWritten(request.replyTo.node, brokerAt(receiver), sent);
        }
    }
}

void WorldObserver::onRefusedWithoutAcks(NodeId producer, BrokerId broker,
                                         const ProduceRequest::Partition& sent) {
    ledger.noteNeverWritten(producer, broker, sent);
}

void WorldObserver::onWritten(NodeId producer, BrokerId broker, TopicPartition partition,
                              WrittenRange range) {
    ledger.noteWritten(producer, broker, partition, range);
}

void WorldObserver::onTakenForRetry(NodeId producer, BrokerId broker, TopicPartition partition,
                                    std::int64_t records) {
    ledger.noteLoss(producer, {partition, records, LossCause::TakenForRetry, broker});
}

void WorldObserver::onAssignmentMade(const GroupId& group, AssignorResult&& result) {
    ledger.noteAssignment(group, std::move(result));
}

void WorldObserver::onSendCompleted(NodeId producer, std::int64_t records, const SharedBatch& sent,
                                    const ProduceResponse::Partition& result) {
    show(producer, SendOutcome{records, sent, result.partition, result.error});
    if (callbacks && sent) {
        callbacks->emplace_back(callback::SendCompleted{producer, sent, result});
    }
    if (result.error == ErrorCode::None) {
        ledger.noteAcked(producer, records);
    } else {
        ledger.noteFailed(producer, records);
    }
}

void WorldObserver::onProcessed(Instant at, const GroupId& group, NodeId consumer, RecordRun&& records) {
    if (callbacks) {
        callbacks->emplace_back(callback::Processed{consumer, records});
    }
    show(consumer, records);
    ledger.noteProcessed(group, consumer, {at, std::move(records)});
}

void WorldObserver::onPositionReset(Instant at, const GroupId& group, PartitionOffset position,
                                    bool wasOutOfRange) {
    ledger.noteJump(at, group, position, wasOutOfRange ? SkipCause::OutOfRange : SkipCause::NoCommit);
}

void WorldObserver::onPollFailed(NodeId consumer, ErrorCode error) {
    if (callbacks) {
        callbacks->emplace_back(callback::PollFailed{consumer, error});
    }
}

} // namespace lab
