#include "models/session/checkpoints.h"

namespace lab {

namespace {

constexpr std::int64_t kMostCheckpoints = 64;

/// Roughly what a copy of the run costs in memory, in units of one replica.
std::int64_t weightOf(const Setup& setup) {
    constexpr std::int64_t kOffsetsReplicas = 150;
    constexpr std::int64_t kReplicasForClient = 20;
    std::int64_t weight = kOffsetsReplicas + (kReplicasForClient * std::ssize(setup.producers));
    for (const TopicSpec& topic : setup.topics) {
        weight += std::int64_t{topic.partitions} * topic.replicationFactor;
    }
    for (const GroupSpec& group : setup.groups) {
        weight += kReplicasForClient * std::ssize(group.consumers);
    }
    return weight;
}

} // namespace

void Checkpoints::adopt(const std::shared_ptr<const Scenario>& scenario) {
    if (std::exchange(scenario_, scenario) == scenario) {
        return;
    }
    capacity_ = static_cast<std::size_t>(std::min(budget_ / weightOf(scenario->setup), kMostCheckpoints));
    std::erase_if(runs_, [&](const std::unique_ptr<Run>& run) { return !run->adopt(scenario); });
    period_ = runs_.empty() ? kFirstPeriod : period_;
}

void Checkpoints::offer(const Run& run) {
    const auto isDue = [&] {
        return run.now() >= (runs_.empty() ? kStart : runs_.back()->now()) + period_;
    };
    if (capacity_ == 0 || !isDue()) {
        return;
    }
    if (runs_.size() >= capacity_) {
        period_ *= 2;
        for (std::size_t index = 0; index < runs_.size(); index += 2) {
            runs_[index].reset();
        }
        std::erase(runs_, nullptr);
    }
    if (isDue()) {
        runs_.push_back(std::make_unique<Run>(run));
    }
}

const Run* Checkpoints::latestAt(Instant time) const {
    const auto later = std::ranges::upper_bound(runs_, time, {}, &Run::now);
    return later == runs_.begin() ? nullptr : std::prev(later)->get();
}

} // namespace lab
