#pragma once

#include "broker/kafka/node/context.h"

#include <functional>

namespace lab {

/// Decides the leader, the ISR and the replicas of each partition. It changes a draft of the next metadata
/// image. The node that runs it, which is the KRaft quorum or in ZooKeeper mode a broker, then publishes the
/// draft. Kafka: ReplicationControlManager (KIP-631), and KafkaController.
///
/// controller.cpp reacts to brokers and to ISR changes, controller_admin.cpp serves the admin requests about
/// topics and partitions, and controller_configs.cpp changes settings.
class Controller {
public:
    Controller(Context& context, MetadataImage image);

    void setBrokers(const Context& context, const BrokerRegistrations& brokers);
    void handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request);
    void onBalanceTimer(Context& context);
    /// Gives a leader to each partition that has none, where its topic allows an unclean election.
    void electUncleanly();

    /// Null if nothing has changed since the last call.
    SharedImage takeNewImage(Context& context);

    ControllerEpoch epoch() const { return draft_.controllerEpoch; }
    /// When the controller next looks for partitions that are not led by their preferred leader.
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
    DescribeQuorumResponse serve(Context& context, const DescribeQuorumRequest& request) const;
    AlterConfigsResponse serve(Context& context, const AlterConfigsRequest& request);

    void alterConfig(Context& context, TopicId topic, const ConfigChange& change);
    void alterConfig(Context& context, BrokerId broker, const ConfigChange& change);
    void alterConfig(Context& context, const GroupId& group, const ConfigChange& change);
    void alterConfig(Context& context, AllBrokers brokers, const ConfigChange& change);
    /// A topic's settings with the brokers' present defaults.
    std::shared_ptr<const TopicConfig> topicConfigOf(const ClusterConfig& cluster, const Config& own) const;

    /// Creates a missing topic because a client has asked a broker about it (auto.create.topics.enable).
    void autoCreateTopic(Context& context, TopicId topic);
    void createTopic(Context& context, const CreateTopicRequest& request);
    /// Adds partitions until the topic has `total`. `chosen` has the replicas of each new partition; if it is
    /// empty, the controller places them.
    void grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor,
              const std::vector<Brokers>& chosen);
    void scheduleBalance(Context& context, Duration delay);

    /// A function that is given a partition and its state, and may alter the state.
    using Change = std::function<void(TopicPartition partition, PartitionMetadata& state)>;
    void changeTopic(TopicId topic, const Change& change);
    void changeAll(const Change& change);
    void changePartitions(const Partitions& partitions, const Change& change);

    MetadataImage draft_;
    bool hasChanged_ = false;
    Instant nextBalance_ = kNever;
    /// The topics that could not be created automatically. Clients keep asking for them, and only the first
    /// refusal is reported.
    std::set<TopicId> refusedTopics_;
};

} // namespace lab
