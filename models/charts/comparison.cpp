#include "models/charts/comparison.h"

#include "broker/world/world.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <utility>

namespace lab {

namespace {

/// A later switch of strategy would put a row under the wrong name, so those actions lose that setting.
Scenario underStrategy(Scenario scenario, const Assignor& strategy) {
    for (GroupSpec& group : scenario.setup.groups) {
        setStrategy(group, strategy);
    }
    for (TimedAction& timed : scenario.actions) {
        if (auto* change = std::get_if<Reconfigure>(&timed.action)) {
            change->config.erase(std::string(kStrategyKey));
        }
    }
    return scenario;
}

/// One group under one strategy.
class GroupTrial {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    GroupTrial(const GroupSpec& group, const Names& names) : id_(group.id) {
        for (const ConsumerSpec& consumer : group.consumers) {
            indexes_.emplace(names.nodes.at(consumer.name), indexes_.size());
        }
    }

    /// `world` is as the event's moment left it.
    void onEvent(const World& world, const Event& event) {
        const auto* state = event.as<event::GroupStateChanged>();
        const auto* joined = event.as<event::MemberJoined>();
        const auto* removal = event.as<event::MemberRemoved>();
        const auto* ran = event.as<event::CallbackRan>();
        if (state != nullptr && state->group == id_) {
            if (state->state == GroupState::Stable || state->state == GroupState::Empty) {
                settled_ = ownersIn(world);
                hasSettledSinceChange_ = true;
            }
        } else if (joined != nullptr && joined->group == id_) {
            onChange(filled(tr("%1 joins"), world.names().nodes[joined->member]));
        } else if (removal != nullptr && removal->group == id_) {
            onChange(describe(world, *removal));
        } else if (ran != nullptr && ran->group == id_ && ran->callback == RebalanceCallback::Revoked) {
            revoked_[ran->member].insert(ran->partitions.begin(), ran->partitions.end());
        }
    }

    const QString& change() const { return change_; }

    StrategyOutcome outcome(const World& world, const Assignor& strategy) const {
        StrategyOutcome outcome{.strategy = &strategy, .before = before_, .after = ownersIn(world)};
        std::map<ConsumerIndex, std::size_t> loads;
        std::set<TopicPartition> revoked;
        for (const GroupMember* member : membersIn(world)) {
            loads[indexes_.at(member->node)] += member->assignment.size();
            if (const auto own = revoked_.find(member->node); own != revoked_.end() && !before_.empty()) {
                revoked.insert(own->second.begin(), own->second.end());
            }
        }
        outcome.revoked = revoked.size();
        for (const auto& [partition, owner] : outcome.after) {
            const auto previous = before_.find(partition);
            if (previous != before_.end() && previous->second != owner) {
                ++outcome.moved;
                if (loads.contains(previous->second)) {
                    outcome.takenFromSurvivors.insert(partition);
                }
            }
        }
        for (const auto& [consumer, load] : loads) {
            outcome.loads.push_back(load);
        }
        return outcome;
    }

private:
    /// The first members of an empty group change nothing: there was no plan before them.
    void onChange(QString change) {
        if (!settled_.empty()) {
            change_ = std::move(change);
            before_ = settled_;
            if (std::exchange(hasSettledSinceChange_, false)) {
                revoked_.clear();
            }
        }
    }

    static QString describe(const World& world, const event::MemberRemoved& removal) {
        const std::string& name = world.names().nodes[removal.member];
        if (removal.reason == RemovalReason::Left) {
            return filled(tr("%1 leaves"), name);
        }
        if (removal.reason == RemovalReason::PollTimeout) {
            return filled(tr("%1 is too slow"), name);
        }
        const bool isDead = world.process(removal.member).state() == ProcessState::Killed;
        return filled(isDead ? tr("%1 is killed") : tr("%1 times out"), name);
    }

    std::vector<const GroupMember*> membersIn(const World& world) const {
        std::vector<const GroupMember*> members;
        if (const CoordinatedGroup* group = world.group(id_)) {
            for (const auto& [id, member] : group->membership.members()) {
                members.push_back(&member);
            }
        }
        return members;
    }

    Owners ownersIn(const World& world) const {
        Owners owners;
        for (const GroupMember* member : membersIn(world)) {
            for (const TopicPartition partition : member->assignment) {
                owners[partition] = indexes_.at(member->node);
            }
        }
        return owners;
    }

    GroupId id_;
    std::map<NodeId, ConsumerIndex> indexes_;
    /// The last complete plan.
    Owners settled_;
    QString change_;
    Owners before_;
    /// Changes that fall into one rebalance share its revocations.
    bool hasSettledSinceChange_ = true;
    std::map<NodeId, std::set<TopicPartition>> revoked_;
};

/// The whole scenario under one strategy.
class Trial {
public:
    Trial(const Scenario& scenario, const Assignor& strategy) : world_(underStrategy(scenario, strategy)) {
        for (const GroupSpec& group : scenario.setup.groups) {
            groups_.emplace_back(group, world_.names());
        }
    }

    void advanceTo(Instant time) {
        do {
            std::size_t next = world_.events().size();
            world_.advanceTo(std::min(time, world_.nextActivity()));
            for (; next < world_.events().size(); ++next) {
                for (GroupTrial& group : groups_) {
                    group.onEvent(world_, world_.events()[next]);
                }
            }
        } while (now() < time);
    }

    Instant now() const { return world_.now(); }
    const World& world() const { return world_; }
    const GroupTrial& group(std::size_t index) const { return groups_[index]; }

private:
    World world_;
    std::vector<GroupTrial> groups_;
};

/// Adds a strategy's row, and any partitions that only it has assigned.
void addRow(GroupComparison& comparison, const Trial& trial, const GroupTrial& group,
            const Assignor& strategy) {
    const StrategyOutcome& outcome = comparison.outcomes.emplace_back(group.outcome(trial.world(), strategy));
    if (comparison.change.isEmpty()) {
        comparison.change = group.change();
    }
    std::set<TopicId> topics;
    for (const TopicPartition partition : comparison.partitions) {
        topics.insert(partition.topic);
    }
    for (const Owners* owners : {&outcome.before, &outcome.after}) {
        for (const auto& [partition, owner] : *owners) {
            topics.insert(partition.topic);
        }
    }
    comparison.partitions = trial.world().metadata().partitionsOf({topics.begin(), topics.end()});
}

} // namespace

Comparison compareStrategies(const Scenario& scenario, Instant at, const Progress& progress) {
    Comparison comparison{.at = at};
    for (const GroupSpec& spec : scenario.setup.groups) {
        GroupComparison& group = comparison.groups.emplace_back(GroupComparison{.group = spec.id});
        for (const ConsumerSpec& consumer : spec.consumers) {
            group.consumers.push_back(consumer.name);
        }
    }
    const auto strategies = static_cast<double>(assignors().size());
    double done = 0;
    for (const Assignor& strategy : assignors()) {
        Trial trial(scenario, strategy);
        advanceWithProgress(trial, at, [&](double fraction) { progress((done + fraction) / strategies); });
        ++done;
        comparison.names = trial.world().sharedNames();
        for (std::size_t index = 0; index < comparison.groups.size(); ++index) {
            addRow(comparison.groups[index], trial, trial.group(index), strategy);
        }
    }
    return comparison;
}

} // namespace lab
