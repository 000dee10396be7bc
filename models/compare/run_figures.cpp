#include "models/compare/run_figures.h"

#include "models/run/group_figures.h"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

namespace lab {

namespace {

/// How long one partition has had no reader. `lane` is its history of readers, whose last span lasts until
/// `now`.
Duration unreadTimeIn(const std::vector<ReaderSpan>& lane, Instant since, Instant now) {
    Duration unread{};
    for (std::size_t index = 0; index < lane.size(); ++index) {
        if (!lane[index].reader) {
            const Instant end = index + 1 < lane.size() ? lane[index + 1].from : now;
            unread += std::max(end, since) - std::max(lane[index].from, since);
        }
    }
    return unread;
}

Duration unreadTime(const GroupView& group, Instant since, Instant now) {
    Duration unread{};
    for (const PartitionView& partition : group.partitions) {
        const auto lane = group.history.lanes.find(partition.id);
        if (lane == group.history.lanes.end()) {
            unread += now - since;
            continue;
        }
        // If the lane starts with a reader, the partition was unread until then, waiting for the group to
        // form. The lane of a partition created during the run starts without a reader.
        if (const ReaderSpan& first = lane->second.front(); first.reader) {
            unread += std::max(first.from, since) - since;
        }
        unread += unreadTimeIn(lane->second, since, now);
    }
    return unread;
}

/// Counts what the members' callbacks and commits show.
class HandOverCounter {
public:
    HandOverCounter(RunFigures& figures, Instant since) : figures_(figures), since_(since) {}

    void add(const Event& event) {
        if (const auto* change = event.as<event::ProcessChanged>()) {
            isClosing_[change->node] = change->state == ProcessState::Closing;
        }
        const GroupId* group = groupOf(event);
        if (group == nullptr || *group != figures_.run.group->id) {
            return;
        }
        const std::int64_t weight = event.at >= since_ ? 1 : 0;
        if (event.as<event::Committed>() != nullptr) {
            figures_.commits += weight;
        } else if (const auto* ran = event.as<event::CallbackRan>();
                   ran != nullptr && !figures_.run.group->isShare()) {
            add(*ran, weight);
        }
    }

private:
    void add(const event::CallbackRan& ran, std::int64_t weight) {
        if (ran.callback != RebalanceCallback::Assigned) {
            figures_.revoked += isClosing_[ran.member] ? 0 : weight * std::ssize(ran.partitions);
            return;
        }
        for (const TopicPartition partition : ran.partitions) {
            const std::optional<NodeId> former = std::exchange(owners_[partition], ran.member);
            figures_.moved += former && former != ran.member ? weight : 0;
        }
    }

    RunFigures& figures_;
    Instant since_;
    std::map<NodeId, bool> isClosing_;
    PartitionMap<std::optional<NodeId>> owners_;
};

} // namespace

RunFigures RunFigures::of(const GroupFocus& run, Instant since) {
    const GroupView& group = *run.group;
    RunFigures figures{.run = run,
                       .unread = unreadTime(group, since, run.snapshot->now),
                       .recovery = longestRecovery(group, since, run.snapshot->now),
                       .rebalances = rebalancesSince(group, since),
                       .processed = group.totals.processed,
                       .duplicates = group.totals.duplicates,
                       .isFormingAtFirst = since > kStart && !wasSettledBefore(group, since)};
    if (std::ranges::any_of(group.skips | std::views::values,
                            [since](const Skip& skip) { return skip.at >= since; })) {
        figures.skipped = group.totals.skipped;
    }
    for (const LagSample& sample : group.history.lag) {
        if (sample.at >= since) {
            figures.peakLag = std::max(figures.peakLag, sample.total());
            figures.peakUnprocessed = std::max(figures.peakUnprocessed, sample.unprocessed);
            figures.longestWait = std::max(figures.longestWait, sample.longestWait);
        }
    }
    for (const ProducerView& producer : run.snapshot->producers) {
        figures.lost += producer.totals.lost;
    }
    HandOverCounter counter(figures, since);
    for (const Event& event : run.snapshot->events) {
        counter.add(event);
    }
    return figures;
}

Instant firstDisturbance(const Scenario& scenario, Instant now) {
    Instant first = scenario.actions.empty() ? kNever : scenario.actions.front().at;
    for (const GroupSpec& group : scenario.setup.groups) {
        const auto founder = std::ranges::min_element(group.consumers, {}, &ConsumerSpec::start);
        for (const ConsumerSpec& consumer : group.consumers) {
            first = consumer.start > founder->start ? std::min(first, consumer.start) : first;
        }
    }
    return first <= now ? first : kStart;
}

} // namespace lab
