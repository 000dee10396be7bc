#include "broker/controller/controller.h"

#include "broker/controller/election.h"
#include "broker/controller/placement.h"
#include "broker/core/contains.h"
#include "broker/core/overloaded.h"

#include <set>

namespace lab {

namespace {

/// A controller in ZooKeeper mode first looks at the balance this long after its election.
constexpr Duration kFirstBalanceCheck = std::chrono::seconds(5);

ErrorCode checkReassignment(const MetadataImage& image, const AlterReassignmentRequest& request) {
    if (image.find(request.partition) == nullptr) {
        return ErrorCode::UnknownTopicOrPartition;
    }
    const std::set<BrokerId> distinct(request.target.begin(), request.target.end());
    const bool isValid = !distinct.empty() && distinct.size() == request.target.size() &&
                         distinct.begin()->value >= 0 && indexOf(*distinct.rbegin()) < image.brokers.size();
    return isValid ? ErrorCode::None : ErrorCode::InvalidReplicaAssignment;
}

} // namespace

ErrorCode Controller::check(const ControllerRequest& request) const {
    if (const auto* growth = std::get_if<CreatePartitionsRequest>(&request)) {
        const std::int32_t count = draft_.partitionCount(growth->topic);
        if (count == 0) {
            return ErrorCode::UnknownTopicOrPartition;
        }
        return growth->total > count ? ErrorCode::None : ErrorCode::InvalidPartitions;
    }
    const auto* move = std::get_if<AlterReassignmentRequest>(&request);
    return move != nullptr ? checkReassignment(draft_, *move) : ErrorCode::None;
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

void Controller::setBrokers(const Context& context, const BrokerRegistrations& brokers) {
    // A broker that restarted while there was no controller has failed all the same.
    BrokerRegistrations withoutRestarted = brokers;
    for (std::size_t index = 0; index < brokers.size(); ++index) {
        if (brokers[index].incarnation != draft_.brokers[index].incarnation) {
            withoutRestarted[index] = {BrokerStatus::Fenced, draft_.brokers[index].incarnation};
        }
    }
    electAll(context.cluster(), std::move(withoutRestarted));
    electAll(context.cluster(), brokers);
}

void Controller::handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request) {
    if (check(request) != ErrorCode::None) {
        return;
    }
    const ControllerConfig& config = context.cluster().controller;
    const Overloaded carryOut{
        [&](const AlterPartitionRequest& body) { alterPartitions(context, replyTo, body); },
        [&](const CreateTopicsRequest& body) {
            for (const TopicId topic : body.topics) {
                if (draft_.partitionCount(topic) == 0) {
                    grow(topic, config.defaultPartitions, config.defaultReplicationFactor);
                }
            }
        },
        [&](const CreatePartitionsRequest& body) {
            const PartitionMetadata& first = *draft_.find({body.topic, 0});
            const Brokers& replicas = first.reassignment ? first.reassignment->target : first.replicas;
            grow(body.topic, body.total, static_cast<std::int32_t>(replicas.size()));
        },
        [&](const AlterReassignmentRequest& body) {
            changeTopic(body.partition.topic, [&](TopicPartition partition, PartitionMetadata& state) {
                if (partition == body.partition) {
                    startReassignment(state, body.target, body.throttle);
                }
            });
        },
        [&](const ElectLeadersRequest&) {
            changeAll([this](TopicPartition, PartitionMetadata& state) { electPreferred(state, draft_); });
        },
    };
    std::visit(carryOut, request);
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

void Controller::electAll(const ClusterConfig& cluster, BrokerRegistrations brokers) {
    if (brokers == draft_.brokers) {
        return;
    }
    draft_.brokers = std::move(brokers);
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

void Controller::alterPartitions(Context& context, const ReplyTo& replyTo,
                                 const AlterPartitionRequest& request) {
    AlterPartitionResponse response;
    std::map<TopicId, std::map<std::int32_t, Brokers>> accepted;
    for (const IsrProposal& proposal : request.proposals) {
        if (proposal.partitionEpoch != draft_.find(proposal.partition)->partitionEpoch) {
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

void Controller::grow(TopicId topic, std::int32_t total, std::int32_t replicationFactor) {

    const Brokers all = firstBrokers(static_cast<std::int32_t>(draft_.brokers.size()));
    Brokers active = all;
    std::erase_if(active, [this](BrokerId broker) { return !draft_.isActive(broker); });

    MetadataImage::Topic partitions = *draft_.topics[indexOf(topic)];
    for (std::int32_t number = draft_.partitionCount(topic); number < total; ++number) {
        const Brokers replicas =
            placeReplicas(number, replicationFactor, std::ssize(active) >= replicationFactor ? active : all);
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
