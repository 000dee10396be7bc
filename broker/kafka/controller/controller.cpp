#include "broker/kafka/controller/controller.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/placement.h"

namespace lab {

namespace {

/// A controller in ZooKeeper mode first checks the balance of leaders this long after its election.
constexpr Duration kFirstBalanceCheck = std::chrono::seconds(5);

} // namespace

void Controller::changeTopic(TopicId topic, const Change& change) {
    const MetadataImage::Topic& before = *draft_.topics[indexOf(topic)];
    MetadataImage::Topic after = before;
    for (std::size_t index = 0; index < after.size(); ++index) {
        change(TopicPartition{topic, static_cast<std::int32_t>(index)}, after[index]);
        completeReassignmentIfDue(after[index], ElectionRules::of(draft_, topic));
        if (after[index] != before[index]) {
            raiseEpochs(after[index], before[index]);
        }
    }
    if (after != before) {
        draft_.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>(std::move(after));
        hasChanged_ = true;
    }
}

void Controller::changePartitions(const Partitions& partitions, const Change& change) {
    std::map<TopicId, std::set<std::int32_t>> numbers;
    for (const TopicPartition partition : partitions) {
        numbers[partition.topic].insert(partition.partition);
    }
    for (const auto& ofTopic : numbers) {
        changeTopic(ofTopic.first, [&](TopicPartition partition, PartitionMetadata& state) {
            if (ofTopic.second.contains(partition.partition)) {
                change(partition, state);
            }
        });
    }
}

void Controller::changeAll(const Change& change) {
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

/// When a broker restarts, a running controller sees its old session end before the new one begins. A newly
/// elected controller may have missed that, and then leaves the broker its leaderships and its places in
/// ISRs.
void Controller::setBrokers(const Context& context, const BrokerRegistrations& brokers) {
    if (brokers == draft_.brokers) {
        return;
    }
    const ClusterConfig& cluster = context.cluster();
    const BrokerRegistrations earlier = std::exchange(draft_.brokers, brokers);
    hasChanged_ = true;
    changeAll([&](TopicPartition partition, PartitionMetadata& state) {
        const std::pair before(state.leader, state.isr.size());
        // A broker that was not stopped cleanly may lack records that it once had. The controller learns of
        // that only when the broker registers again.
        std::erase_if(state.elr, [&](BrokerId broker) {
            return brokers[indexOf(broker)].hasReturnedUncleanlySince(earlier[indexOf(broker)]);
        });
        elect(state, ElectionRules::of(draft_, partition.topic));
        // ZooKeeper mode's controller raises the leader epoch even when it only drops a follower from the
        // ISR.
        if (cluster.mode == ControllerMode::ZooKeeper && state.leader == before.first &&
            state.isr.size() < before.second) {
            ++state.leaderEpoch.value;
        }
    });
}

void Controller::handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request) {
    const Overloaded route{
        [&](const AutoCreateTopicsRequest& unanswered) { serve(context, unanswered); },
        [&](const AlternativeOf<AnsweredRequest> auto& body) {
            context.reply(replyTo, this->serve(context, body));
        },
    };
    std::visit(route, request);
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
    // KRaft schedules one check of the balance when it sees an imbalance. Where its checks are periodic,
    // those that would find nothing to do are left out.
    if (nextBalance_ == kNever && context.cluster().controller.balancesLeaders &&
        std::ranges::any_of(leaderBalanceOf(draft_),
                            [](const LeaderBalance& balance) { return balance.displaced > 0; })) {
        const Duration interval = context.cluster().controller.balanceInterval;
        const bool isPeriodic = context.cluster().kafka->hasPeriodicControllerChecks;
        scheduleBalance(context, isPeriodic ? nextBeat(context.now() + Duration(1), interval) - context.now()
                                            : interval);
    }
    if (!std::exchange(hasChanged_, false)) {
        return nullptr;
    }
    ++draft_.version;
    return std::make_shared<const MetadataImage>(draft_);
}

AlterPartitionResponse Controller::serve(Context& /*context*/, const AlterPartitionRequest& request) {
    AlterPartitionResponse response;
    Partitions accepted;
    std::map<TopicPartition, Brokers> isrs;
    for (const IsrProposal& proposal : request.proposals) {
        const PartitionMetadata* state = draft_.find(proposal.partition);
        if (state == nullptr || proposal.partitionEpoch != state->partitionEpoch) {
            continue;
        }
        if (std::ranges::all_of(proposal.isr, [this](BrokerId broker) { return draft_.isActive(broker); })) {
            accepted.push_back(proposal.partition);
            isrs[proposal.partition] = proposal.isr;
        } else {
            response.refused.push_back(proposal);
        }
    }
    changePartitions(accepted, [&](TopicPartition partition, PartitionMetadata& state) {
        changeIsr(state, isrs.at(partition), ElectionRules::of(draft_, partition.topic));
    });
    return response;
}

void Controller::scheduleBalance(Context& context, Duration delay) {
    if (context.cluster().controller.balancesLeaders) {
        nextBalance_ = context.now() + delay;
        context.setTimer(nextBalance_, timer::Control::BalanceLeaders);
    }
}

} // namespace lab
