#include "broker/kafka/controller/controller.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"
#include "broker/kafka/controller/request_checks.h"

namespace lab {

namespace {

/// A controller in ZooKeeper mode first looks at the balance this long after its election.
constexpr Duration kFirstBalanceCheck = std::chrono::seconds(5);

} // namespace

ErrorCode Controller::check(const ClusterConfig& cluster, const ControllerRequest& request) const {
    return checkRequest(request, draft_, cluster);
}

template <typename Change>
void Controller::changeTopic(TopicId topic, Change change) {
    const MetadataImage::Topic& before = *draft_.topics[indexOf(topic)];
    MetadataImage::Topic after = before;
    for (std::size_t index = 0; index < after.size(); ++index) {
        change(TopicPartition{topic, static_cast<std::int32_t>(index)}, after[index]);
        completeReassignmentIfDue(after[index], draft_);
        if (after[index] != before[index]) {
            raiseEpochs(after[index], before[index]);
        }
    }
    if (after != before) {
        draft_.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>(std::move(after));
        hasChanged_ = true;
    }
}

template <typename Change>
void Controller::changePartition(TopicPartition wanted, Change change) {
    changeTopic(wanted.topic, [&](TopicPartition partition, PartitionMetadata& state) {
        if (partition == wanted) {
            change(state);
        }
    });
}

template <typename Change>
void Controller::changeAll(Change change) {
    for (std::size_t index = 0; index < draft_.topics.size(); ++index) {
        changeTopic(idAt<TopicId>(index), change);
    }
}

Controller::Controller(Context& context, MetadataImage image) : draft_(std::move(image)) {
    if (context.cluster().mode == ControllerMode::ZooKeeper) {
        // The brokers have to hear of the new controller even if no partition changes.
        hasChanged_ = true;
        scheduleBalance(context, kFirstBalanceCheck);
    }
}

/// A sitting controller sees a broker's old session end before the next begins. A new one cannot tell that a
/// broker has restarted, and so leaves it its places.
void Controller::setBrokers(const Context& context, const BrokerRegistrations& brokers) {
    if (brokers == draft_.brokers) {
        return;
    }
    const ClusterConfig& cluster = context.cluster();
    draft_.brokers = brokers;
    hasChanged_ = true;
    changeAll([&](TopicPartition partition, PartitionMetadata& state) {
        const std::pair before(state.leader, state.isr.size());
        elect(state, draft_, cluster.topic(partition.topic).allowsUncleanElection);
        // This controller starts a new epoch even when it only drops a follower.
        if (cluster.mode == ControllerMode::ZooKeeper && state.leader == before.first &&
            state.isr.size() < before.second) {
            ++state.leaderEpoch.value;
        }
    });
}

void Controller::handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request) {
    if (check(context.cluster(), request) != ErrorCode::None) {
        return;
    }
    const Overloaded carryOut{
        [&](const AlterPartitionRequest& body) { alterPartitions(context, replyTo, body); },
        [&](const AutoCreateTopicsRequest& body) {
            for (const TopicId topic : body.topics) {
                autoCreateTopic(context, topic);
            }
        },
        [&](const CreateTopicRequest& body) { createTopic(context, body); },
        [&](const DeleteTopicRequest& body) { deleteTopic(context, body.topic); },
        [&](const CreatePartitionsRequest& body) {
            grow(body.topic, body.total, draft_.find({body.topic, 0})->replicationFactor(), body.replicas);
        },
        [&](const AlterReassignmentRequest& body) {
            changePartition(body.partition, [&](PartitionMetadata& state) {
                startReassignment(state, body.target, body.throttle);
            });
        },
        [&](const CancelReassignmentRequest& body) {
            changePartition(body.partition,
                            [this](PartitionMetadata& state) { cancelReassignment(state, draft_); });
        },
        [&](const ElectPreferredLeadersRequest&) {
            changeAll([this](TopicPartition, PartitionMetadata& state) { electPreferred(state, draft_); });
        },
        [&](const ElectLeaderRequest& body) {
            changePartition(body.partition, [&](PartitionMetadata& state) {
                body.isUnclean ? elect(state, draft_, true) : electPreferred(state, draft_);
            });
        },
    };
    std::visit(carryOut, request);
}

void Controller::handle(Context& context, const ReplyTo& replyTo, const ForwardedRequest& request) {
    context.reply(replyTo, ControllerResponse{check(context.cluster(), request.envelope.request)});
    if (!request.envelope.validateOnly) {
        handle(context, replyTo, request.envelope.request);
    }
}

void Controller::onBalanceTimer(Context& context) {
    if (context.now() < nextBalance_) {
        return;
    }
    const ControllerConfig& config = context.cluster().controller;
    const bool isKraft = context.cluster().mode == ControllerMode::Kraft;
    const std::vector<LeaderBalance> balances = leaderBalanceOf(draft_);
    changeAll([&](TopicPartition, PartitionMetadata& state) {
        const LeaderBalance& balance = balances[indexOf(state.replicas.front())];
        if (isKraft || (balance.isBeyond(config.imbalancePercentage) && !state.reassignment)) {
            electPreferred(state, draft_);
        }
    });
    nextBalance_ = kNever;
    if (!isKraft) {
        scheduleBalance(context, config.balanceInterval);
    }
}

SharedImage Controller::takeNewImage(Context& context) {
    // KRaft keeps no fixed beat. It looks again one interval after it has seen an imbalance.
    if (nextBalance_ == kNever && context.cluster().controller.balancesLeaders &&
        std::ranges::any_of(leaderBalanceOf(draft_),
                            [](const LeaderBalance& balance) { return balance.displaced > 0; })) {
        scheduleBalance(context, context.cluster().controller.balanceInterval);
    }
    if (!std::exchange(hasChanged_, false)) {
        return nullptr;
    }
    ++draft_.version;
    return std::make_shared<const MetadataImage>(draft_);
}

void Controller::alterPartitions(Context& context, const ReplyTo& replyTo,
                                 const AlterPartitionRequest& request) {
    AlterPartitionResponse response;
    std::map<TopicId, std::map<std::int32_t, Brokers>> accepted;
    for (const IsrProposal& proposal : request.proposals) {
        const PartitionMetadata* state = draft_.find(proposal.partition);
        if (state == nullptr || proposal.partitionEpoch != state->partitionEpoch) {
            continue;
        }
        if (std::ranges::all_of(proposal.isr, [this](BrokerId broker) { return draft_.isActive(broker); })) {
            accepted[proposal.partition.topic][proposal.partition.partition] = proposal.isr;
        } else {
            response.refused.push_back(proposal);
        }
    }
    for (const auto& topic : accepted) {
        changeTopic(topic.first, [&isrs = topic.second](TopicPartition partition, PartitionMetadata& state) {
            if (const auto isr = isrs.find(partition.partition); isr != isrs.end()) {
                state.isr = isr->second;
            }
        });
    }
    context.reply(replyTo, std::move(response));
}

void Controller::autoCreateTopic(Context& context, TopicId topic) {
    const ClusterConfig& cluster = context.cluster();
    CreateTopicRequest request{.topic = topic,
                               .replicationFactor = cluster.controller.defaultReplicationFactor};
    if (topic == kOffsetsTopic) {
        // This topic is missing only if it has more replicas than there are brokers, so it will be refused.
        request.replicationFactor = cluster.offsetsTopic.replicationFactor;
    }
    const ErrorCode error = check(cluster, request);
    if (error == ErrorCode::None) {
        refusedTopics_.erase(topic);
        createTopic(context, request);
    } else if (error == ErrorCode::InvalidReplicationFactor && refusedTopics_.insert(topic).second) {
        context.report(
            event::TopicNotCreated{topic, *request.replicationFactor, mostReplicas(draft_, cluster.mode)});
    }
}

void Controller::createTopic(Context& context, const CreateTopicRequest& request) {
    if (!request.config.empty()) {
        context.configureTopic(request.topic, request.config);
    }
    const ControllerConfig& config = context.cluster().controller;
    draft_.topics.resize(context.names().topics.size(), std::make_shared<const MetadataImage::Topic>());
    grow(request.topic, partitionCountOf(request, config),
         request.replicationFactor.value_or(config.defaultReplicationFactor), request.replicas);
}

void Controller::deleteTopic(Context& context, TopicId topic) {
    context.configureTopic(topic, {});
    draft_.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>();
    ++draft_.incarnations[topic].value;
    hasChanged_ = true;
}

void Controller::grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor,
                      const std::vector<Brokers>& chosen) {

    MetadataImage::Topic partitions = *draft_.topics[indexOf(topic)];
    const std::int32_t first = draft_.partitionCount(topic);
    for (std::int32_t number = first; number < total; ++number) {
        const Brokers replicas = !chosen.empty() ? chosen[static_cast<std::size_t>(number - first)]
                                                 : placeNewReplicas(number, replicationFactor, draft_);
        elect(partitions.emplace_back(PartitionMetadata{.replicas = replicas, .isr = replicas}), draft_,
              false);
    }
    draft_.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>(std::move(partitions));
    hasChanged_ = true;
}

void Controller::scheduleBalance(Context& context, Duration delay) {
    if (context.cluster().controller.balancesLeaders) {
        nextBalance_ = context.now() + delay;
        context.setTimer(nextBalance_, timer::Control::BalanceLeaders);
    }
}

} // namespace lab
