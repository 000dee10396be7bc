#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// Decides who leads what. It works on a draft of the next image, which its host then publishes: the KRaft
/// quorum, or in ZooKeeper mode a broker.
class Controller {
public:
    Controller(Context& context, MetadataImage image);

    /// Why it would refuse an administrator's request, or None.
    ErrorCode check(const ClusterConfig& cluster, const ControllerRequest& request) const;

    void setBrokers(const Context& context, const BrokerRegistrations& brokers);
    void handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request);
    void handle(Context& context, const ReplyTo& replyTo, const ForwardedRequest& request);
    void onBalanceTimer(Context& context);

    /// Null if nothing has changed since the last call.
    SharedImage takeNewImage(Context& context);

    ControllerEpoch epoch() const { return draft_.controllerEpoch; }
    /// When it next looks for displaced preferred leaders.
    Instant nextBalance() const { return nextBalance_; }

private:
    void alterPartitions(Context& context, const ReplyTo& replyTo, const AlterPartitionRequest& request);
    /// For a topic that a client has asked a broker about.
    void autoCreateTopic(Context& context, TopicId topic);
    void createTopic(Context& context, const CreateTopicRequest& request);
    void deleteTopic(Context& context, TopicId topic);
    /// `chosen` has the replicas of each new partition, or is empty.
    void grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor,
              const std::vector<Brokers>& chosen);
    void scheduleBalance(Context& context, Duration delay);

    /// `change` gets each partition's name and state, and may alter the state.
    template <typename Change>
    void changeTopic(TopicId topic, Change change);
    template <typename Change>
    void changeAll(Change change);
    /// Here it gets only the state.
    template <typename Change>
    void changePartition(TopicPartition wanted, Change change);

    MetadataImage draft_;
    bool hasChanged_ = false;
    Instant nextBalance_ = kNever;
    /// Clients ask for these again and again, and only the first refusal is reported.
    std::set<TopicId> refusedTopics_;
};

} // namespace lab
