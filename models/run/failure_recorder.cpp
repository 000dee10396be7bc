#include "models/run/failure_recorder.h"

#include "broker/core/contains.h"
#include "models/run/readers.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace lab {

namespace {

std::set<TopicPartition> partitionsLedBy(const World& world, BrokerId broker) {
    std::set<TopicPartition> led;
    for (const Replica& replica : world.broker(broker).replicas()) {
        if (world.metadata().leaderOf(replica.partition()) == broker) {
            led.insert(replica.partition());
        }
    }
    return led;
}

std::set<TopicPartition> partitionsOwnedBy(const CoordinatedGroup* group, NodeId consumer) {
    std::set<TopicPartition> owned;
    if (group != nullptr) {
        for (const MemberStatus& member : group->membership().members()) {
            if (member.node == consumer) {
                owned.insert(member.assignment.begin(), member.assignment.end());
            }
        }
    }
    return owned;
}

bool hasMemberOn(const World& world, NodeId consumer) {
    const CoordinatedGroup* group = world.group(*world.groupOfConsumer(consumer));
    return group != nullptr &&
           std::ranges::any_of(group->membership().members(),
                               [consumer](const GroupMember& member) { return member.node == consumer; });
}

/// Whether the event shows that a static member's new process has replaced the old one, so that no session is
/// left to expire.
bool isStaticReturn(const World& world, const Event& event, NodeId consumer) {
    const auto* callback = event.as<event::CallbackRan>();
    if (callback == nullptr || callback->member != consumer ||
        callback->callback != RebalanceCallback::Assigned) {
        return false;
    }
    const CoordinatedGroup* group = world.group(callback->group);
    return group != nullptr &&
           std::ranges::none_of(group->membership().members(), [consumer](const GroupMember& member) {
               return member.node == consumer && !member.instanceId;
           });
}

bool isLeaveForALatePoll(const Event& event, NodeId consumer) {
    const auto* removal = event.as<event::MemberRemoved>();
    return removal != nullptr && removal->member == consumer && removal->reason == RemovalReason::PollTimeout;
}

bool dropsFromIsr(const event::IsrsChanged& isrs, BrokerId broker) {
    return std::ranges::any_of(isrs.changes, [broker](const auto& change) {
        return contains(change.from, broker) && !contains(change.to, broker);
    });
}

bool isDetectionOf(const Failure& failure, const Event& event) {
    if (const auto* removal = event.as<event::MemberRemoved>()) {
        return removal->member == failure.node;
    }
    if (const auto* change = event.as<event::BrokerStatusChanged>()) {
        return nodeOf(change->broker) == failure.node && change->status != BrokerStatus::Active;
    }
    const auto* isrs = event.as<event::IsrsChanged>();
    return isrs != nullptr && !failure.group && dropsFromIsr(*isrs, brokerAt(failure.node));
}

/// The node that the action makes fail. Of a cut link's two ends, that is the client rather than the broker,
/// and the broker rather than the controller.
NodeId victimOf(const World& world, const event::ActionTaken& taken) {
    const auto* link = std::get_if<LinkChange>(&taken.action);
    const std::optional<NodeId> other =
        link != nullptr && link->from ? world.names().nodes.find(textOf(*link->from)) : std::nullopt;
    const bool isOther = other && (taken.target == kMetadataNode || other >= world.cluster().firstClient());
    return isOther ? *other : *taken.target;
}

bool isAlive(const World& world, NodeId node) {
    const ProcessState state = world.process(node).state();
    return state == ProcessState::Running || state == ProcessState::Starting;
}

bool isWell(const World& world, NodeId node) {
    return isAlive(world, node) && !world.network().hasCutLink(node);
}

} // namespace

void FailureRecorder::onEvent(const World& world, const Event& event) {
    if (const auto* leaders = event.as<event::LeadersChanged>()) {
        noteDeposals(world, *leaders);
    } else if (const auto* loss = event.as<event::RecordsLost>()) {
        onLoss(world, *loss);
    } else if (const auto* restored = event.as<event::RecordsRestored>()) {
        onRestored(*restored);
    }
    const auto* taken = event.as<event::ActionTaken>();
    if (taken == nullptr) {
        for (Open& open : open_) {
            update(world, open, event);
        }
        if (const auto* change = event.as<event::ProcessChanged>()) {
            noteReturns(world);
            // A real consumer ends without any action in the scenario, so its failure begins here.
            if (change->isReal && change->state != ProcessState::Running &&
                hasMemberOn(world, change->node)) {
                begin(world, change->node, true);
            }
        }
        return;
    }
    const Action& action = taken->action;
    const bool endsProcess = does(action, ProcessSignal::Kill) || does(action, ProcessSignal::Stop);
    if (const auto* reset = std::get_if<ResetOffsets>(&action)) {
        // The user has asked for the records to be read again, so the failure is not to blame for them.
        for (Open& open : open_) {
            if (failures_[open.index].group == reset->group) {
                open.unread.clear();
            }
        }
    } else if (endsProcess || does(action, ProcessSignal::Freeze) || does(action, LinkChange::Verb::Cut)) {
        begin(world, victimOf(world, *taken), endsProcess);
    } else if (does(action, LinkChange::Verb::Heal)) {
        noteReturns(world);
    }
}

void FailureRecorder::begin(const World& world, NodeId node, bool hasEnded) {
    Failure failure{.at = world.now(), .node = node};
    Open open{.index = failures_.size(), .hasEnded = hasEnded};
    if (world.cluster().isBroker(node)) {
        open.unread = open.leaderless = partitionsLedBy(world, brokerAt(node));
    } else if (const GroupId* group = world.groupOfConsumer(node)) {
        failure.group = *group;
        open.unread = partitionsOwnedBy(world.group(*group), node);
    } else {
        return;
    }
    failure.hadPartitions = !open.unread.empty();
    const auto earlier =
        std::ranges::find(open_, node, [this](const Open& other) { return failures_[other.index].node; });
    if (earlier != open_.end()) {
        // If a node fails again before it has come back, that counts as the same failure.
        if (!earlier->isBack) {
            earlier->hasEnded = earlier->hasEnded || hasEnded;
            return;
        }
        open_.erase(earlier);
    }
    failures_.push_back(std::move(failure));
    open_.push_back(std::move(open));
}

void FailureRecorder::update(const World& world, Open& open, const Event& event) {
    Failure& failure = failures_[open.index];
    if (!failure.readAgain && isLeaveForALatePoll(event, failure.node)) {
        // The member was unfrozen too late for max.poll.interval.ms, and leaves the group by itself.
        failure.returned.reset();
    }
    if (!failure.detected && !failure.returned && isDetectionOf(failure, event)) {
        failure.detected = event.at;
    } else if (open.isBack && !failure.detected && !failure.returned &&
               isStaticReturn(world, event, failure.node)) {
        failure.returned = event.at;
    }
    const auto* change = event.as<event::GroupStateChanged>();
    if (change != nullptr && change->group == failure.group && !failure.detected) {
        failure.stalled =
            change->state == GroupState::PreparingRebalance ? std::optional(event.at) : std::nullopt;
    }
    if (!failure.detected || failure.replaced) {
        return;
    }
    if (!open.leaderless.empty()) {
        noteLeaders(world, open, event);
        failure.replaced = open.leaderless.empty() ? std::optional(event.at) : std::nullopt;
    } else if (change != nullptr) {
        failure.hasEmptiedGroup =
            failure.hasEmptiedGroup || (change->group == failure.group && change->state == GroupState::Empty);
        const bool isSettled = change->group == failure.group && change->state == GroupState::Stable;
        failure.replaced = isSettled ? std::optional(event.at) : std::nullopt;
    }
}

void FailureRecorder::noteLeaders(const World& world, Open& open, const Event& event) const {
    const BrokerId failed = brokerAt(failures_[open.index].node);
    if (const auto* leaders = event.as<event::LeadersChanged>()) {
        for (const event::LeadersChanged::Change& election : leaders->changes) {
            // The controller may elect a broker that is dead too, if it has not noticed that yet.
            if (election.to && isAlive(world, nodeOf(*election.to))) {
                open.leaderless.erase(election.partition);
            }
        }
    } else if (const auto* change = event.as<event::BrokerStatusChanged>();
               change != nullptr && change->broker == failed) {
        open.isRegisteredAgain = change->status == BrokerStatus::Active;
    } else if (const auto* office = event.as<event::ControllerChanged>();
               office != nullptr && office->controller && open.isRegisteredAgain) {
        // The new controller has missed the failure, and holds no election.
        std::erase_if(open.leaderless, [&](TopicPartition partition) {
            return world.metadata().leaderOf(partition) == failed;
        });
    }
}

void FailureRecorder::noteReturns(const World& world) {
    for (Open& open : open_) {
        if (Failure& failure = failures_[open.index]; !open.isBack && isWell(world, failure.node)) {
            open.isBack = true;
            failure.returned =
                !open.hasEnded && !failure.detected ? std::optional(world.now()) : std::nullopt;
        }
    }
}

/// Notes which failure cost each former leader its partition. None is to blame if the broker is still active,
/// as after a preferred election or a reassignment.
void FailureRecorder::noteDeposals(const World& world, const event::LeadersChanged& leaders) {
    for (const event::LeadersChanged::Change& change : leaders.changes) {
        if (change.from) {
            deposals_[{change.partition, *change.from}] =
                world.metadata().isActive(*change.from) ? std::nullopt : latestFailureOf(*change.from, false);
        }
    }
}

std::optional<std::size_t> FailureRecorder::latestFailureOf(BrokerId broker, bool mustBeAway) const {
    for (const Open& open : open_) {
        if (failures_[open.index].node == nodeOf(broker) && !(mustBeAway && open.isBack)) {
            return open.index;
        }
    }
    return std::nullopt;
}

void FailureRecorder::onLoss(const World& world, const event::RecordsLost& loss) {
    if (loss.cause == LossCause::TakenForRetry) {
        // The failure behind it was of the transaction coordinator's partition, and not of this one.
        return;
    }
    const bool stillLeads =
        loss.cause == LossCause::NeverStored && world.metadata().leaderOf(loss.partition) == loss.broker;
    const std::optional<std::size_t> failure =
        stillLeads ? latestFailureOf(loss.broker, true) : deposals_[{loss.partition, loss.broker}];
    if (failure) {
        failures_[*failure].lost += loss.records;
    }
    if (loss.wereStored()) {
        std::vector<AttributedLoss>& charges = losses_[loss.partition];
        if (charges.empty() || charges.back().failure != failure) {
            charges.push_back({failure});
        }
        charges.back().records += loss.records;
    }
}

void FailureRecorder::onRestored(const event::RecordsRestored& restored) {
    std::int64_t left = restored.records;
    for (AttributedLoss& charge : std::views::reverse(losses_[restored.partition])) {
        const std::int64_t returned = std::min(left, charge.records);
        left -= returned;
        charge.records -= returned;
        if (charge.failure) {
            failures_[*charge.failure].lost -= returned;
        }
    }
}

void FailureRecorder::onRead(const World& world, const Ledger::Read& read) {
    Failure* culprit = nullptr;
    for (Open& open : std::views::reverse(open_)) {
        Failure& failure = failures_[open.index];
        // A static member that restarts in time gets its partitions back without being replaced.
        const bool isMended =
            failure.replaced || failure.returned || (open.isBack && read.consumer == failure.node);
        // Under KIP-848 or a cooperative strategy, reading resumes before the group is stable. A member that
        // is cut off reads on, which mends nothing. In a share group, other members may never have stopped.
        const bool isShared = failure.group && protocolOfMember(world, read.consumer) == GroupType::Share;
        const bool mayBeTakenOver =
            isMended || (failure.group && (failure.detected || isShared) && read.consumer != failure.node);
        if (!mayBeTakenOver || !open.unread.contains(read.partition) ||
            (failure.group && failure.group != *world.groupOfConsumer(read.consumer))) {
            continue;
        }
        // Repeated records are blamed on the latest failure. A consumer's failure outranks a broker's,
        // though, because uncommitted records are read again whatever the brokers did.
        if (culprit == nullptr || (failure.group && !culprit->group)) {
            culprit = &failure;
        }
        if (!isShared) {
            failure.readAgain = failure.readAgain.value_or(world.now());
        }
        if (isMended && read.duplicates < read.records) {
            open.unread.erase(read.partition);
        }
    }
    if (culprit != nullptr) {
        culprit->repeated += read.duplicates;
    }
}

} // namespace lab
