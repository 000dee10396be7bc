#include "models/compare/comparison.h"

#include "models/run/run.h"
#include "models/text/words.h"

#include <QThreadPool>

#include <atomic>
#include <future>
#include <numeric>
#include <ranges>

namespace lab {

namespace {

class ChangeText {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    static QString of(const GroupView& group) {
        return group.lastChange ? filled(patternOf(group.lastChange->kind),
                                         group.consumers[group.lastChange->consumer].spec.name)
                                : QString();
    }

private:
    static QString patternOf(MembershipChange::Kind kind) {
        switch (kind) {
        case MembershipChange::Kind::Joined:
            return tr("%1 joins");
        case MembershipChange::Kind::Left:
            return tr("%1 leaves");
        case MembershipChange::Kind::PolledTooLate:
            return tr("%1 polls too late");
        case MembershipChange::Kind::Killed:
            return tr("%1 is killed");
        case MembershipChange::Kind::TimedOut:
            break;
        }
        return tr("%1 times out");
    }
};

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

RunFigures figuresOf(const GroupFocus& run, Instant since) {
    const GroupView& group = *run.group;
    RunFigures figures{.run = run,
                       .unread = unreadTime(group, since, run.snapshot->now),
                       .processed = group.totals.processed,
                       .duplicates = group.totals.duplicates};
    for (const LagSample& sample : group.history.lag) {
        figures.peakLag = sample.at >= since ? std::max(figures.peakLag, sample.total()) : 0;
    }
    for (const ProducerView& producer : run.snapshot->producers) {
        figures.lost += producer.totals.lost;
    }
    return figures;
}

RowOutcome outcomeOf(const Variant& variant, const GroupFocus& run, Instant since) {
    const GroupView& group = *run.group;
    RowOutcome outcome{variant.label, variant.note, group.strategy, group.protocol};
    outcome.isShare = group.isShare();
    for (const PartitionView& partition : group.partitions) {
        outcome.after[partition.id] = outcome.isShare ? std::nullopt : partition.assignedTo;
        if (outcome.isShare) {
            outcome.sharers[partition.id] = partition.sharers;
        }
    }
    for (ConsumerIndex consumer = 0; consumer < group.consumers.size(); ++consumer) {
        if (!group.consumers[consumer].memberId.value.empty()) {
            outcome.loads[consumer] = 0;
        }
    }
    outcome.change = ChangeText::of(group);
    const bool hasFormerOwners = group.lastChange && !outcome.isShare;
    outcome.before = hasFormerOwners ? *group.lastChange->before : outcome.after;
    outcome.revoked = hasFormerOwners ? group.lastChange->revoked : 0;
    outcome.tally(group.allPartitions());
    outcome.figures = figuresOf(run, since);
    return outcome;
}

GroupComparison compareGroup(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots,
                             std::size_t index, Instant since) {
    GroupComparison comparison{snapshots.front()->groups[index].id,
                               snapshots.front()->groups[index].consumerNames(),
                               snapshots.front()->groups[index].firstColor};
    for (std::size_t row = 0; row < snapshots.size(); ++row) {
        const GroupView& group = snapshots[row]->groups[index];
        comparison.outcomes.push_back(outcomeOf(variantSet.variants[row], {snapshots[row], &group}, since));
        if (comparison.change.isEmpty()) {
            comparison.change = comparison.outcomes.back().change;
        }
        if (group.partitions.size() > comparison.partitions.size()) {
            comparison.partitions = group.allPartitions();
        }
    }
    return comparison;
}

/// Runs a set of variants in parallel, and cancels the runs when it is destroyed.
class ParallelRuns {
public:
    ParallelRuns(const VariantSet& variantSet, Instant at) : fractions_(variantSet.variants.size()) {
        for (std::size_t row = 0; row < variantSet.variants.size(); ++row) {
            const auto task =
                std::make_shared<std::packaged_task<SharedSnapshot()>>([this, &variantSet, row, at] {
                    return run(variantSet.variants[row].scenario, at, fractions_[row]);
                });
            results_.push_back(task->get_future());
            pool_.start([task] { (*task)(); });
        }
    }

    ~ParallelRuns() { isCancelled_ = true; }
    ParallelRuns(const ParallelRuns&) = delete;
    ParallelRuns& operator=(const ParallelRuns&) = delete;

    std::vector<SharedSnapshot> finish(const Progress& progress) {
        constexpr int kReportEveryMs = 50;
        while (!pool_.waitForDone(kReportEveryMs)) {
            progress(std::accumulate(fractions_.begin(), fractions_.end(), 0.0) /
                     static_cast<double>(fractions_.size()));
        }
        progress(1);
        std::vector<SharedSnapshot> snapshots;
        snapshots.reserve(results_.size());
        for (std::future<SharedSnapshot>& result : results_) {
            snapshots.push_back(result.get());
        }
        return snapshots;
    }

private:
    SharedSnapshot run(const Scenario& scenario, Instant at, std::atomic<double>& fraction) const {
        Run run(std::make_shared<const Scenario>(scenario));
        advanceWithProgress(run, at, [&](double done) {
            fraction = done;
            if (isCancelled_) {
                throw std::runtime_error("cancelled");
            }
        });
        return takeSnapshot(run);
    }

    std::vector<std::atomic<double>> fractions_;
    std::atomic<bool> isCancelled_ = false;
    std::vector<std::future<SharedSnapshot>> results_;
    /// Declared last, because its destructor waits for the tasks that use the other members.
    QThreadPool pool_;
};

} // namespace

void RowOutcome::tally(const Partitions& partitions) {
    for (const ConsumerIndex sharer : sharers | std::views::values | std::views::join) {
        ++loads[sharer];
    }
    for (const TopicPartition partition : partitions) {
        const std::optional<ConsumerIndex> former = before.at(partition);
        const std::optional<ConsumerIndex> owner = after.at(partition);
        if (owner) {
            ++loads[*owner];
        }
        if (former && owner && former != owner) {
            ++moved;
            if (loads.contains(*former)) {
                takenFromSurvivors.insert(partition);
            }
        }
    }
}

std::size_t RowOutcome::skew() const {
    if (loads.empty()) {
        return 0;
    }
    const auto [least, most] = std::ranges::minmax(std::views::values(loads));
    return most - least;
}

VariantSet::VariantSet(const Scenario& scenario, Variation varied, std::size_t group)
    : variation(Variants::suitedTo(scenario, std::move(varied), group)),
      variants(Variants::of(scenario, variation, group)),
      fairness(Variants::fairness(scenario, variation, group)) {}

Comparison compare(const VariantSet& variantSet, const std::vector<SharedSnapshot>& snapshots) {
    const Snapshot& first = *snapshots.front();
    Comparison comparison{variantSet.variation, variantSet.fairness, first.now,
                          firstDisturbance(*first.scenario, first.now), first.names};
    for (std::size_t group = 0; group < first.groups.size(); ++group) {
        comparison.groups.push_back(compareGroup(variantSet, snapshots, group, comparison.since));
    }
    return comparison;
}

Comparison compare(const VariantSet& variantSet, Instant at, const Progress& progress) {
    return compare(variantSet, ParallelRuns(variantSet, at).finish(progress));
}

} // namespace lab
