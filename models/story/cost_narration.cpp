#include "models/story/cost_narration.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// The failure that has passed last, of a broker or of a consumer in `group`. Null if there is none.
const Failure* lastPassedFailure(const Snapshot& snapshot, const GroupView* group) {
    const auto passedAt = [](const Failure& failure) {
        return failure.replaced ? failure.replaced : failure.returned;
    };
    const Failure* last = nullptr;
    for (const Failure& failure : snapshot.cluster.history.failures) {
        const bool isOfInterest = !failure.group || (group != nullptr && failure.group == group->id);
        if (isOfInterest && failure.hadPartitions && passedAt(failure) &&
            (last == nullptr || passedAt(failure) >= passedAt(*last))) {
            last = &failure;
        }
    }
    return last;
}

bool hasKilledConsumer(const Snapshot& snapshot, const GroupView& group) {
    const std::vector<std::string> names = group.consumerNames();
    return std::ranges::any_of(snapshot.scenario->actions, [&](const TimedAction& timed) {
        return timed.at <= snapshot.now && does(timed.action, ProcessSignal::Kill) &&
               contains(names, textOf(*targetOf(timed.action)));
    });
}

/// With its value, if all the consumers agree on that.
QString resetSettingOf(const GroupView& group) {
    for (const LogEnd end : {LogEnd::Earliest, LogEnd::Latest}) {
        const auto resetsThere = [end](const ConsumerView& consumer) {
            return consumer.config.offsetReset == OffsetReset(end);
        };
        if (!group.consumers.empty() && std::ranges::all_of(group.consumers, resetsThere)) {
            return filled("auto.offset.reset=%1", end == LogEnd::Latest ? "latest" : "earliest");
        }
    }
    return "auto.offset.reset";
}

/// Records that a consumer has committed early count as skipped until it gets to them.
std::int64_t skippedForGood(const GroupView& group) {
    std::int64_t skipped = group.totals.skipped;
    for (const ConsumerView& consumer : group.consumers) {
        const bool commitsFirst = !consumer.config.autoCommit && !consumer.isTransactional &&
                                  consumer.spec.commit == CommitMode::BeforeProcessing;
        skipped -= commitsFirst ? consumer.unprocessedRecords : 0;
    }
    return skipped;
}

} // namespace

QString CostNarration::ofGroup(const Snapshot& snapshot, const GroupView& group) {
    QString text;
    if (const Failure* failure = lastPassedFailure(snapshot, &group)) {
        // A broker's failure counts the repeats of all groups together.
        Failure own = *failure;
        own.repeated = failure->group || snapshot.groups.size() == 1 ? failure->repeated : 0;
        text = Words::sentences(interruption(own, *snapshot.names), recordsOf(own, group.totals.duplicates));
    } else if (group.totals.duplicates > 0) {
        text =
            filled(tr("So far the group has processed %1 again."), Words::records(group.totals.duplicates));
    }
    if (group.totals.abortedRead > 0) {
        text = Words::sentences(text, filled(tr("The group has processed %1 of aborted transactions, which "
                                                "read_committed would have kept from it (isolation.level)."),
                                             Words::records(group.totals.abortedRead)));
    }
    return Words::sentences(Words::sentences(output(group), text), skips(snapshot, group));
}

QString CostNarration::output(const GroupView& group) {
    if (!group.output) {
        return {};
    }
    QString text;
    if (group.output->duplicates > 0) {
        text = filled(tr("A reader of the group's output gets %1 more than it should."),
                      Words::records(group.output->duplicates));
    } else if (group.totals.duplicates > 0) {
        text = tr("Some input was processed again, yet a read_committed reader of the output has got no "
                  "record twice.");
    }
    if (group.output->lost() == 0) {
        return text;
    }
    const auto silent = std::ranges::find_if(
        group.consumers, [](const ConsumerView& consumer) { return !consumer.spec.output; });
    text = Words::sentences(text, filled(tr("The group's commit is past %1 for which there is no output."),
                                         Words::records(group.output->lost())));
    return Words::sentences(text, silent != group.consumers.end()
                                      ? filled(tr("%1 is in the group, and writes none."), silent->spec.name)
                                      : QString());
}

QString CostNarration::ofCluster(const Snapshot& snapshot) {
    const Failure* failure = lastPassedFailure(snapshot, nullptr);
    return failure != nullptr ? Words::sentences(interruption(*failure, *snapshot.names),
                                                 recordsOf(*failure, failure->repeated))
                              : QString();
}

QString CostNarration::skips(const Snapshot& snapshot, const GroupView& group) {
    const std::int64_t skipped = skippedForGood(group);
    if (skipped <= 0) {
        return {};
    }
    QString text = filled(tr("The group has skipped %1."), Words::records(skipped));
    if (std::ranges::any_of(group.consumers, &ConsumerView::isReal)) {
        return Words::sentences(text, tr("A real consumer does not say why; look at its auto.offset.reset."));
    }
    for (const auto& [cause, skip] : group.skips) {
        text = Words::sentences(text, whySkipped(snapshot, group, cause, skip));
    }
    return text;
}

QString CostNarration::interruption(const Failure& failure, const Names& names) {
    const std::string& name = names.nodes[failure.node];
    if (failure.returned) {
        return filled(tr("%1 dropped out at %2, and was back %3 later, before it was missed."), name,
                      failure.at, Words::measured(*failure.returned - failure.at));
    }
    if (failure.readAgain) {
        return filled(tr("%1 dropped out at %2, and it took %3 until one of its partitions was read again."),
                      name, failure.at, Words::measured(*failure.readAgain - failure.at));
    }
    return filled(failure.group
                      ? tr("%1 dropped out at %2, and it took %3 until the group was stable again.")
                      : tr("%1 dropped out at %2, and it took %3 until its partitions had leaders again."),
                  name, failure.at, Words::measured(*failure.replaced - failure.at));
}

QString CostNarration::recordsOf(const Failure& failure, std::int64_t repeatedInAll) {
    QString text;
    if (failure.lost > 0) {
        text =
            filled(tr("It cost %1 that the producer believed to be written."), Words::records(failure.lost));
    } else if (!failure.group) {
        text = tr("It cost no acknowledged record.");
    }
    if (repeatedInAll == 0) {
        return failure.group ? tr("So far no record has been processed again.") : text;
    }
    return Words::sentences(
        text, failure.repeated == repeatedInAll
                  ? filled(tr("Processed again because of it: %1."), Words::records(repeatedInAll))
                  : filled(tr("Processed again in the whole run: %1."), Words::records(repeatedInAll)));
}

QString CostNarration::whySkipped(const Snapshot& snapshot, const GroupView& group, SkipCause cause,
                                  const Skip& skip) {
    const std::string partition = snapshot.names->partition(skip.partition);
    switch (cause) {
    case SkipCause::NoCommit:
        return filled(tr("At %1 it had no commit for %2, so %3 chose where to start."), skip.at, partition,
                      resetSettingOf(group));
    case SkipCause::OutOfRange:
        return filled(tr("At %1 its offset in %2 was no longer in the log, so %3 chose where to go on."),
                      skip.at, partition, resetSettingOf(group));
    case SkipCause::OffsetsReset:
        return filled(tr("At %1 its commits were set to later offsets."), skip.at);
    case SkipCause::EarlyCommit:
        return hasKilledConsumer(snapshot, group)
                   ? tr("It commits before it processes, so a consumer that dies takes the rest of its batch "
                        "along.")
                   : QString();
    case SkipCause::Poison:
        return filled(tr("At %1 it passed over a poison record in %2 (on-error: skip)."), skip.at, partition);
    case SkipCause::Removed:
        break;
    }
    return filled(tr("When it read %1 at %2, some had been removed from the log."), partition, skip.at);
}

} // namespace lab
