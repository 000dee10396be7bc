#pragma once

#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/node/events.h"
#include "broker/kafka/protocol/messages.h"
#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// Whoever watches the nodes: the simulator's ledger, or a test. It is told what happens and never answers,
/// so no node can learn through it what no message has told it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void onEvent(Instant at, NodeEvent event) = 0;
    /// The coordinator on `broker` reports it, in the belief that it leads `partition`.
    virtual void onCoordinatorEvent(Instant at, BrokerId /*broker*/, TopicPartition /*partition*/,
                                    NodeEvent event) {
        onEvent(at, std::move(event));
    }

    // From brokers and the controller.
    virtual void onLeading(TopicPartition /*partition*/, BrokerId /*leader*/, LeaderEpoch /*epoch*/,
                           const PartitionLog& /*log*/) {}
    virtual void onLogChanged(TopicPartition /*partition*/, BrokerId /*broker*/,
                              const PartitionLog& /*log*/) {}
    virtual void onPartitionDeleted(TopicPartition /*partition*/) {}
    virtual void onCommitStored(const GroupId& /*group*/, PartitionOffset /*commit*/) {}
    /// The request has reached no broker that serves clients.
    virtual void onRequestDropped(const Request& /*request*/, NodeId /*receiver*/) {}
    /// A broker has refused records that were sent with acks=0, of which their producer will not hear.
    virtual void onRefusedUnheard(NodeId /*producer*/, BrokerId /*broker*/,
                                  const ProduceRequest::Partition& /*sent*/) {}

    // From either side.
    /// The broker has stored records there, and their producer takes them for written.
    virtual void onWritten(NodeId /*producer*/, BrokerId /*broker*/, TopicPartition /*partition*/,
                           WrittenRange /*range*/) {}
    virtual void onAssignmentMade(const GroupId& /*group*/, AssignorResult&& /*result*/) {}

    // From clients and their applications.
    /// `sent` is the batch that held the records. It is null if they failed before they were ever sent.
    virtual void onSendCompleted(NodeId /*producer*/, std::int64_t /*records*/, const SharedBatch& /*sent*/,
                                 const ProduceResponse::Partition& /*result*/) {}
    virtual void onProcessed(Instant /*at*/, const GroupId& /*group*/, NodeId /*consumer*/,
                             RecordRun&& /*records*/) {}
    virtual void onPollFailed(NodeId /*consumer*/, ErrorCode /*error*/) {}

protected:
    Observer() = default;
    Observer(const Observer&) = default;
    Observer& operator=(const Observer&) = default;
};

} // namespace lab
