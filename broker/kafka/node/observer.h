#pragma once

#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/node/events.h"
#include "broker/kafka/protocol/messages.h"
#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// Watches the nodes; the simulator's ledger is one observer, and tests have others. Its functions return
/// nothing, so a node cannot learn through it what no message has told the node.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void onEvent(Instant at, NodeEvent event) = 0;
    /// An event from the coordinator on `broker`, which believes that it leads `partition`, but may have been
    /// replaced.
    virtual void onCoordinatorEvent(Instant at, BrokerId /*broker*/, TopicPartition /*partition*/,
                                    NodeEvent event) {
        onEvent(at, std::move(event));
    }

    // Brokers and the controller call these.
    virtual void onLeading(TopicPartition /*partition*/, BrokerId /*leader*/, LeaderEpoch /*epoch*/,
                           const PartitionLog& /*log*/) {}
    virtual void onLogChanged(TopicPartition /*partition*/, BrokerId /*broker*/,
                              const PartitionLog& /*log*/) {}
    virtual void onHighWatermark(TopicPartition /*partition*/, BrokerId /*broker*/,
                                 const PartitionLog& /*log*/, Offset /*highWatermark*/) {}
    /// A coordinator is about to store an abort, which counts only if event::TransactionEnded follows.
    virtual void onAborting(const TransactionalId& /*id*/, AbortReason /*reason*/) {}
    virtual void onPartitionDeleted(TopicPartition /*partition*/) {}
    virtual void onCommitStored(const GroupId& /*group*/, PartitionOffset /*commit*/) {}
    virtual void onAcquired(const SharePartitionKey& /*key*/, const AcquiredRecords& /*records*/) {}
    /// It may be told of the same records more than once.
    virtual void onArchived(const SharePartitionKey& /*key*/, const StateBatch& /*records*/) {}
    /// A request was dropped, because its receiver was not serving clients or a process has ended.
    virtual void onRequestDropped(const Request& /*request*/, NodeId /*receiver*/) {}
    /// A broker has refused records that were sent with acks=0, so their producer will get no error.
    virtual void onRefusedWithoutAcks(NodeId /*producer*/, BrokerId /*broker*/,
                                      const ProduceRequest::Partition& /*sent*/) {}

    // Both brokers and clients call these.
    /// The broker has stored records at `range`, and their producer believes them to be written.
    virtual void onWritten(NodeId /*producer*/, BrokerId /*broker*/, TopicPartition /*partition*/,
                           WrittenRange /*range*/) {}
    virtual void onAssignmentMade(const GroupId& /*group*/, AssignorResult&& /*result*/) {}

    // Clients and their applications call these.
    virtual void onProduceRequestSent(NodeId /*producer*/) {}
    /// `sent` is the batch that held the records. It is null if they failed before they were ever sent.
    virtual void onSendCompleted(NodeId /*producer*/, std::int64_t /*records*/, const SharedBatch& /*sent*/,
                                 const ProduceResponse::Partition& /*result*/) {}
    /// The broker has acknowledged new records without storing them, as they had an older batch's sequence.
    virtual void onTakenForRetry(NodeId /*producer*/, BrokerId /*broker*/, TopicPartition /*partition*/,
                                 std::int64_t /*records*/) {}
    virtual void onProcessed(Instant /*at*/, const GroupId& /*group*/, NodeId /*consumer*/,
                             RecordRun&& /*records*/) {}
    /// auto.offset.reset has chosen a position, as the group had no commit or the old one was out of range.
    virtual void onPositionReset(Instant /*at*/, const GroupId& /*group*/, PartitionOffset /*position*/,
                                 bool /*wasOutOfRange*/) {}
    virtual void onPollFailed(NodeId /*consumer*/, ErrorCode /*error*/) {}

protected:
    Observer() = default;
    Observer(const Observer&) = default;
    Observer& operator=(const Observer&) = default;
};

} // namespace lab
