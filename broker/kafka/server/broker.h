#pragma once

#include "broker/kafka/controller/controller_candidate.h"
#include "broker/kafka/coordinator/group/group_coordinator.h"
#include "broker/kafka/coordinator/share/share_coordinator.h"
#include "broker/kafka/coordinator/transaction/transaction_coordinator.h"
#include "broker/kafka/server/add_partitions_to_txn_manager.h"
#include "broker/kafka/server/share_offsets_tasks.h"
#include "broker/kafka/share/share_partition_manager.h"
#include "broker/runtime/process.h"

namespace lab {

/// One Kafka server, which outlives the restarts of its process. It hands each delivery to the part that
/// deals with it. Kafka: BrokerServer and KafkaApis.
///
/// broker.cpp routes the deliveries, broker_requests.cpp answers the requests that no other part serves, and
/// broker_lifecycle.cpp starts and stops the process.
class Broker {
public:
    /// The broker is running from the start unless `image` shows it as fenced. `replicas` are the contents of
    /// its disk.
    Broker(Context& context, const SharedImage& image, Replicas replicas);

    void handle(Context& context, Delivery& delivery);
    void signal(Context& context, ProcessSignal signal);
    /// Kills the process, and drops what its logs were given after `flushedUntil`.
    void cutPower(Context& context, Instant flushedUntil);

    const Process& process() const { return process_; }
    /// Whether the broker's port is open. It stays open while the process is frozen.
    bool isListening() const { return isListening_; }
    /// Whether the broker answers clients just now.
    bool isServing() const { return isListening_ && process_.state() != ProcessState::Frozen; }

    // While the broker is down, these show what its last process left.
    const Replicas& replicas() const { return replicas_.replicas(); }
    const MetadataImage& image() const { return *replicas_.image(); }
    const GroupCoordinator& coordinator() const { return coordinator_; }
    const TransactionCoordinator& transactionCoordinator() const { return transactionCoordinator_; }
    const ShareCoordinator& shareCoordinator() const { return shareCoordinator_; }
    const SharePartitionManager& sharePartitions() const { return sharePartitions_; }
    /// Null unless the broker believes that it is the controller, which happens only in ZooKeeper mode.
    const Controller* controller() const { return candidate_.controller(); }

private:
    void handle(Context& context, const Request& request);
    void handle(Context& context, Response& response);
    void handle(Context& context, const Timer& timer);
    void handle(Context& context, NodeId from, ConnectionClosed closed);
    void handle(Context& context, timer::Share timer);
    void handle(Context& context, timer::Transactions timer);
    /// Carries out the writes that have been waiting for their transaction's coordinator.
    void writeVerified(Context& context);
    /// Passes on what the parts that serve share groups have for each other after a delivery.
    void relayShareWork(Context& context);
    ShareContext shareContextIn(const Context& context) { return {context, replicas_, persister_}; }
    void route(Context& context, const ReplyTo& replyTo, const ClientRequest& request);

    static ApiVersionsResponse serve(Context& context, const ApiVersionsRequest& request);
    MetadataResponse serve(Context& context, const MetadataRequest& request) const;
    FindCoordinatorResponse serve(Context& context, const FindCoordinatorRequest& request) const;

    DescribeConfigsResponse serve(Context& context, const DescribeConfigsRequest& request) const;
    ListConfigResourcesResponse serve(Context& context, const ListConfigResourcesRequest& request) const;

    void start(Context& context);
    void stop(Context& context);
    void exit(Context& context);
    void end(Context& context, ProcessState state);
    void applyImage(Context& context, const SharedImage& image);
    void onLifecycleTimer(Context& context, timer::Lifecycle timer);
    void sendHeartbeat(Context& context, BrokerStatus wanted) const;

    Process process_{ProcessState::Running};
    /// A restarted broker opens its port only once it has been registered.
    bool isListening_ = true;
    /// From a kill until the broker has registered again. Kafka: a missing .kafka_cleanshutdown file.
    bool wasShutDownUncleanly_ = false;
    ReplicaManager replicas_;
    GroupCoordinator coordinator_;
    TransactionCoordinator transactionCoordinator_;
    AddPartitionsToTxnManager verifications_;
    ShareCoordinator shareCoordinator_;
    StatePersister persister_;
    ShareOffsetsTasks shareOffsetsTasks_;
    SharePartitionManager sharePartitions_;
    ControllerCandidate candidate_;
};

} // namespace lab
