#include "models/run/run.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

constexpr Duration kFirstLagPeriod{250};
/// About one for each pixel of a wide chart. Beyond it, samples are taken half as often.
constexpr std::int64_t kMaxLagSamples = 2048;

} // namespace

Run::Run(std::shared_ptr<const Scenario> scenario)
    : scenario_(std::move(scenario)), world_(*scenario_), lagPeriod_(kFirstLagPeriod) {
    for (const GroupSpec& spec : scenario_->setup.groups) {
        const std::size_t index = groups_.size();
        const GroupRecorder& group = groups_.emplace_back(spec, world_.names());
        groupIndexes_[spec.id] = index;
        for (ConsumerIndex consumer = 0; consumer < group.consumers().size(); ++consumer) {
            seats_[group.consumers()[consumer]] = {index, consumer};
        }
    }
}

void Run::advanceTo(Instant time) {
    // Stopping at each busy moment lets the recorders see the world as each event left it.
    do {
        world_.advanceTo(std::min({time, nextLagSample_, world_.nextActivity()}));
        for (; recordedEvents_ < world_.events().size(); ++recordedEvents_) {
            record(world_.events()[recordedEvents_]);
        }
        if (now() == nextLagSample_) {
            sampleLag();
        }
    } while (now() < time);
}

bool Run::adopt(const std::shared_ptr<const Scenario>& scenario) {
    if (scenario != scenario_ &&
        (scenario->setup != scenario_->setup || !world_.adoptActions(scenario->actions))) {
        return false;
    }
    scenario_ = scenario;
    return true;
}

void Run::record(const Event& event) {
    const Overloaded recordKind{
        [&](const event::GroupStateChanged& change) {
            groups_[groupIndexes_.at(change.group)].onStateChanged(event.at, change);
        },
        [&](const event::ActionTaken& taken) {
            for (GroupRecorder& group : groups_) {
                group.onAction(world_, taken.action);
            }
        },
        [&](const event::CallbackRan& callback) { observe(callback.member); },
        [&](const event::MemberRemoved& removal) { observe(removal.member); },
        [&](const event::ProcessChanged& change) { observe(change.client); },
        [](const auto&) {},
    };
    std::visit(recordKind, event.body);
}

void Run::observe(NodeId client) {
    if (const auto seat = seats_.find(client); seat != seats_.end()) {
        groups_[seat->second.group].observeConsumer(world_, seat->second.consumer);
    }
}

void Run::sampleLag() {
    const bool isFull = (now() - kStart) / lagPeriod_ == kMaxLagSamples;
    if (isFull) {
        lagPeriod_ *= 2;
    }
    for (GroupRecorder& group : groups_) {
        group.sampleLag(world_);
        if (isFull) {
            group.thinLag(lagPeriod_);
        }
    }
    nextLagSample_ += lagPeriod_;
}

} // namespace lab
