#include "models/run/run.h"

#include "broker/core/contains.h"
#include "broker/core/overloaded.h"
#include "models/run/cluster_samples.h"
#include "models/run/samples.h"
#include "models/shell/terminals.h"

#include <utility>

namespace lab {

namespace {

constexpr Duration kFirstSamplePeriod{250};
/// About one sample for each pixel of a wide chart. When there are more, samples are taken half as often.
constexpr std::int64_t kMaxSamples = 2048;
/// Traffic is sampled less often than lag, because rates need longer steps to look smooth.
constexpr std::int64_t kSamplesPerTrafficSample = 4;

bool changesCluster(const Event& event, const ClusterConfig& cluster) {
    const Overloaded judge{
        [](const event::ActionTaken& taken) { return std::holds_alternative<LinkChange>(taken.action); },
        [&](const event::ProcessChanged& change) { return cluster.isBroker(change.node); },
        [](const AlternativeOf<ClusterEvent> auto&) { return true; },
        [](const AlternativeOf<Joined<GroupEvent, TransactionEvent, LogEvent, RefusalEvent>> auto&) {
            return false;
        },
        [](const OneOf<event::ActionRejected, event::RecordsLost, event::RecordsRestored> auto&) {
            return false;
        },
    };
    return std::visit(judge, event.body);
}

std::vector<NodeId> writersOf(const Setup& setup, const Names& names) {
    std::vector<NodeId> nodes;
    for (const std::string& name : setup.writers()) {
        nodes.push_back(names.nodes.at(name));
    }
    return nodes;
}

bool isSmallEnoughForDetail(const Setup& setup) {
    std::size_t partitions = 0;
    for (const TopicSpec& topic : setup.topics) {
        partitions += static_cast<std::size_t>(topic.partitions);
    }
    std::size_t clients = setup.producers.size();
    for (const GroupSpec& group : setup.groups) {
        clients += group.consumers.size();
    }
    return std::max(partitions, clients) <= Run::kMostDetailed;
}

/// The recorders look at the world when a moment is over. If they recorded the actions of one moment in two
/// parts, they would see a state that a replay never shows them.
bool addsToActionsAt(Instant time, const Scenario& before, const Scenario& after) {
    const auto countIn = [time](const Scenario& scenario) {
        return std::ranges::equal_range(scenario.actions, time, {}, &TimedAction::at).size();
    };
    return countIn(before) > 0 && countIn(after) > countIn(before);
}

} // namespace

Run::Run(std::shared_ptr<const Scenario> scenario)
    : scenario_(std::move(scenario)),
      world_(worldOf(*scenario_)),
      writers_(writersOf(scenario_->setup, world_.names())),
      samplePeriod_(kFirstSamplePeriod) {
    producers_.assign(writers_.begin(), writers_.begin() + std::ssize(scenario_->setup.producers));
    if (isSmallEnoughForDetail(scenario_->setup)) {
        transits_.emplace();
        world_.tapClients();
    }
    for (const GroupSpec& spec : scenario_->setup.groups) {
        const std::size_t index = groups_.size();
        const GroupRecorder& group = groups_.emplace_back(spec, world_.names());
        groupIndexes_[spec.id] = index;
        for (ConsumerIndex consumer = 0; consumer < group.consumers().size(); ++consumer) {
            slots_[group.consumers()[consumer]] = {index, consumer};
        }
    }
}

void Run::advanceTo(Instant time, const StepHook& beforeStep) {
    // Stopping at each busy moment lets the recorders see the world as each event left it.
    do {
        // A moment whose recording was interrupted is finished first.
        const Instant next = recordedEvents_ < world_.events().size() ? now() : world_.nextActivity();
        world_.advanceTo(std::min({time, nextSample_, nextRecheck_, next}), beforeStep);
        recordMoment(beforeStep);
        if (std::exchange(hasClusterChanged_, false)) {
            onClusterChanged();
        }
        if (now() == nextRecheck_) {
            recheckReaders();
        }
        if (now() == nextSample_) {
            sample();
        }
    } while (now() < time);
}

ClusterHistory Run::clusterHistory() const {
    return {spans_, failures_.failures(), traffic_, sampleTraffic(world_)};
}

std::vector<std::string> Run::writerNames() const {
    std::vector<std::string> names;
    std::ranges::transform(writers_, std::back_inserter(names),
                           [this](NodeId node) { return world_.names().nodes[node]; });
    return names;
}

bool Run::adopt(const std::shared_ptr<const Scenario>& scenario) {
    if (scenario != scenario_ &&
        (scenario->journal != scenario_->journal || scenario->setup != scenario_->setup ||
         addsToActionsAt(now(), *scenario_, *scenario) || !world_.adoptActions(scenario->actions))) {
        return false;
    }
    scenario_ = scenario;
    return true;
}

GroupRecorder& Run::recorderOf(const GroupId& group) {
    const auto [entry, isNew] = groupIndexes_.try_emplace(group, groups_.size());
    if (isNew) {
        groups_.emplace_back(GroupSpec{.id = group}, world_.names());
    }
    return groups_[entry->second];
}

/// A real member's name may be reused in another group after it has gone. The name is then listed in both
/// groups.
void Run::addRealMember(NodeId node) {
    const GroupId& id = *world_.groupOfConsumer(node);
    GroupRecorder& group = recorderOf(id);
    const auto known = std::ranges::find(group.consumers(), node);
    const ConsumerIndex index =
        known != group.consumers().end() ? known - group.consumers().begin() : group.addConsumer(node);
    slots_[node] = {groupIndexes_.at(id), index};
}

void Run::addConsoleClient(NodeId node, const ClientProcess::Spec& spec) {
    if (slots_.contains(node) || contains(producers_, node)) {
        return;
    }
    if (const auto* consumer = std::get_if<ConsumerLaunch>(&spec)) {
        const ConsumerIndex index =
            recorderOf(consumer->group).addConsoleConsumer(node, consumer->spec, world_.names());
        slots_[node] = {groupIndexes_.at(consumer->group), index};
    } else {
        producers_.push_back(node);
        writers_.push_back(node);
    }
}

void Run::recordMoment(const StepHook& beforeStep) {
    for (; recordedEvents_ < world_.events().size(); ++recordedEvents_) {
        if (beforeStep) {
            beforeStep();
        }
        record(world_.events()[recordedEvents_]);
    }
    for (const Ledger::Read& read : newReads_.take(world_)) {
        failures_.onRead(world_, read);
        GroupRecorder& group = groups_[slots_.at(read.consumer).group];
        group.onProcessed(read);
        if (transits_) {
            group.onRead(world_, read);
        }
    }
    for (const Delivery& message : world_.takeTapped()) {
        transits_->onMessage(world_, message);
        produces_.onMessage(message, now());
    }
}

/// Records what only this kind of event changes.
void Run::recordByKind(const Event& event) {
    const Overloaded recordKind{
        [&](const event::GroupStateChanged& change) {
            const CoordinatedGroup* group = world_.group(change.group);
            recorderOf(change.group)
                .onState({event.at, change.state, change.generation,
                          group != nullptr ? group->membership().type() : GroupType::Classic});
        },
        [&](const event::CoordinatorLoaded& loaded) {
            recorderOf(loaded.group).onState({event.at, loaded.state, loaded.generation, loaded.type});
        },
        [&](const event::ActionTaken& taken) {
            for (GroupRecorder& group : groups_) {
                group.onAction(world_.names(), taken.action);
            }
        },
        [&](const event::PartitionsCreated&) {
            for (GroupRecorder& group : groups_) {
                group.onPartitionsCreated(world_);
            }
        },
        [&](const event::TopicDeleted& deleted) {
            for (GroupRecorder& group : groups_) {
                group.onTopicDeleted(deleted.topic);
            }
        },
        [&](const event::CallbackRan& callback) { observe(callback.member); },
        [&](const event::MemberRemoved& removal) { observe(removal.member); },
        [&](const event::ProcessChanged& change) {
            if (change.isReal) {
                addRealMember(change.node);
            } else if (world_.consoleClients().contains(change.node)) {
                addConsoleClient(change.node, world_.client(change.node).spec());
            }
            observe(change.node);
        },
        // The group's other events change neither its state nor who reads what. The cluster's may, and
        // onClusterChanged() looks after them.
        [](const OneOf<event::GroupConverted, event::MemberJoined, event::ProcessingFailed,
                       event::DeliveryFailed, event::Committed, event::OffsetsExpired,
                       event::OffsetsDeleted> auto&) {},
        [](const AlternativeOf<Joined<ClusterEvent, TransactionEvent, LogEvent, RefusalEvent>> auto&) {},
        [](const OneOf<event::ActionRejected, event::RecordsLost, event::RecordsRestored> auto&) {},
    };
    std::visit(recordKind, event.body);
}

void Run::record(const Event& event) {
    recordByKind(event);
    if (const GroupId* group = groupOf(event);
        group != nullptr && world_.realClients().groups().contains(*group)) {
        recorderOf(*group).onRealActivity(world_);
    }
    if (const GroupId* group = event.as<event::Committed>() == nullptr ? groupOf(event) : nullptr) {
        recorderOf(*group).onEvent(world_, event);
    }
    failures_.onEvent(world_, event);
    transactions_.onEvent(event);
    if (transits_) {
        transits_->onEvent(event);
    }
    hasClusterChanged_ = hasClusterChanged_ || changesCluster(event, world_.cluster());
}

void Run::observe(NodeId client) {
    if (const auto slot = slots_.find(client); slot != slots_.end()) {
        groups_[slot->second.group].observeConsumer(world_, slot->second.consumer);
        nextRecheck_ = std::min(nextRecheck_, GroupRecorder::nextLookAt(world_, client));
    }
}

void Run::onClusterChanged() {
    spans_.append(observeCluster(world_));
    for (const auto& [consumer, slot] : slots_) {
        observe(consumer);
    }
}

void Run::recheckReaders() {
    nextRecheck_ = kNever;
    for (GroupRecorder& group : groups_) {
        nextRecheck_ = std::min(nextRecheck_, group.recheckHindered(world_));
    }
}

void Run::sample() {
    const bool isFull = (now() - kStart) / samplePeriod_ == kMaxSamples;
    if (isFull) {
        samplePeriod_ *= 2;
    }
    const Duration trafficPeriod = samplePeriod_ * kSamplesPerTrafficSample;
    if (isFull) {
        traffic_ = thinned(traffic_, trafficPeriod);
    }
    if ((now() - kStart) % trafficPeriod == Duration::zero()) {
        traffic_.append(sampleTraffic(world_));
    }
    for (GroupRecorder& group : groups_) {
        group.sampleLag(world_);
        if (isFull) {
            group.thinLag(samplePeriod_);
        }
    }
    nextSample_ += samplePeriod_;
}

} // namespace lab
