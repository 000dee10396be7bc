#include "models/run/change_recorder.h"

namespace lab {

namespace {

MembershipChange::Kind kindOfRemoval(const World& world, const event::MemberRemoved& removal) {
    using Kind = MembershipChange::Kind;
    if (removal.reason == RemovalReason::Left) {
        return Kind::Left;
    }
    if (removal.reason == RemovalReason::PollTimeout) {
        return Kind::PolledTooLate;
    }
    return world.process(removal.member).state() == ProcessState::Killed ? Kind::Killed : Kind::TimedOut;
}

} // namespace

void ChangeRecorder::onEvent(const World& world, const Event& event) {
    const auto* state = event.as<event::GroupStateChanged>();
    const auto* loaded = event.as<event::CoordinatorLoaded>();
    const auto* ran = event.as<event::CallbackRan>();
    if ((state != nullptr && !isRebalancing(state->state)) ||
        (loaded != nullptr && !isRebalancing(loaded->state))) {
        onSettled(world);
    } else if (const auto* joined = event.as<event::MemberJoined>()) {
        onJoin(world, joined->member);
    } else if (const auto* removal = event.as<event::MemberRemoved>()) {
        onChange(kindOfRemoval(world, *removal), removal->member);
    } else if (change_ && ran != nullptr && ran->callback == RebalanceCallback::Revoked) {
        revoked_[ran->member].insert(ran->partitions.begin(), ran->partitions.end());
    }
}

std::optional<MembershipChange> ChangeRecorder::lastChange(const World& world) const {
    std::optional<MembershipChange> change = change_;
    if (const CoordinatedGroup* group = change ? world.group(group_) : nullptr) {
        std::set<TopicPartition> revoked;
        for (const MemberStatus& member : group->membership().members()) {
            if (const auto own = revoked_.find(member.node); own != revoked_.end()) {
                revoked.insert(own->second.begin(), own->second.end());
            }
        }
        change->revoked = revoked.size();
    }
    return change;
}

void ChangeRecorder::onSettled(const World& world) {
    hasSettledSinceChange_ = true;
    settled_.reset();
    const CoordinatedGroup* group = world.group(group_);
    if (group == nullptr || group->membership().memberCount() == 0) {
        return;
    }
    Owners owners;
    for (const MemberStatus& member : group->membership().members()) {
        for (const TopicPartition partition : member.assignment) {
            owners[partition] = indexes_.at(member.node);
        }
    }
    settled_ = std::make_shared<const Owners>(std::move(owners));
}

/// Members that started together form the group, and do not count as a change. This matters under KIP-848,
/// where the first to arrive gets a complete assignment at once.
void ChangeRecorder::onJoin(const World& world, NodeId member) {
    const Instant started = world.process(member).since();
    if (!settled_) {
        foundersStart_ = started;
    } else if (started != foundersStart_) {
        onChange(MembershipChange::Kind::Joined, member);
    }
}

void ChangeRecorder::onChange(MembershipChange::Kind kind, NodeId member) {
    if (!settled_) {
        return;
    }
    foundersStart_.reset();
    change_ = {kind, indexes_.at(member), settled_};
    if (std::exchange(hasSettledSinceChange_, false)) {
        revoked_.clear();
    }
}

} // namespace lab
