#pragma once

#include "broker/kafka/node/context.h"

#include <functional>

namespace lab {

/// Decides who leads what. It works on a draft of the next image, which its host then publishes: the KRaft
/// quorum, or in ZooKeeper mode a broker. Kafka: ReplicationControlManager (KIP-631), and KafkaController.
///
/// controller.cpp follows brokers and leaders, and controller_admin.cpp serves an administrator.
class Controller {
public:
    Controller(Context& context, MetadataImage image);

    void setBrokers(const Context& context, const BrokerRegistrations& brokers);
    void handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request);
    void onBalanceTimer(Context& context);

    /// Null if nothing has changed since the last call.
    SharedImage takeNewImage(Context& context);

    ControllerEpoch epoch() const { return draft_.controllerEpoch; }
    /// When it next looks for displaced preferred leaders.
    Instant nextBalance() const { return nextBalance_; }

private:
    AlterPartitionResponse serve(Context& context, const AlterPartitionRequest& request);
    void serve(Context& context, const AutoCreateTopicsRequest& request);
    CreateTopicResponse serve(Context& context, const CreateTopicRequest& request);
    DeleteTopicResponse serve(Context& context, const DeleteTopicRequest& request);
    CreatePartitionsResponse serve(Context& context, const CreatePartitionsRequest& request);
    AlterReassignmentsResponse serve(Context& context, const AlterReassignmentsRequest& request);
    ListReassignmentsResponse serve(Context& context, const ListReassignmentsRequest& request) const;
    ElectLeadersResponse serve(Context& context, const ElectLeadersRequest& request);

    /// For a topic that a client has asked a broker about.
    void autoCreateTopic(Context& context, TopicId topic);
    void createTopic(Context& context, const CreateTopicRequest& request);
    /// `chosen` has the replicas of each new partition, or is empty.
    void grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor,
              const std::vector<Brokers>& chosen);
    void scheduleBalance(Context& context, Duration delay);

    /// It gets a partition's name and state, and may alter the state.
    using Change = std::function<void(TopicPartition partition, PartitionMetadata& state)>;
    void changeTopic(TopicId topic, const Change& change);
    void changeAll(const Change& change);
    void changePartitions(const Partitions& partitions, const Change& change);

    MetadataImage draft_;
    bool hasChanged_ = false;
    Instant nextBalance_ = kNever;
    /// Clients ask for these again and again, and only the first refusal is reported.
    std::set<TopicId> refusedTopics_;
};

} // namespace lab
