#include "models/compare/verdict.h"

#include "broker/core/contains.h"
#include "models/compare/reasons.h"
#include "models/text/words.h"

namespace lab {

namespace {

bool isRowRebalancing(const RowOutcome& outcome) {
    return outcome.figures && isRebalancing(outcome.figures->run.group->state);
}

bool isSilentInRow(const RowOutcome& outcome, ConsumerIndex consumer) {
    return outcome.figures && consumer < outcome.figures->run.group->consumers.size() &&
           outcome.figures->run.group->consumers[consumer].isAbsent;
}

/// The errors with which the row's consumers have exited. Empty unless all of them have.
std::set<ErrorCode> fatalErrorsOf(const RowOutcome& outcome) {
    if (!outcome.figures) {
        return {};
    }
    std::set<ErrorCode> errors;
    for (const ConsumerView& consumer : outcome.figures->run.group->consumers) {
        if (!consumer.failure) {
            return {};
        }
        errors.insert(*consumer.failure);
    }
    return errors;
}

} // namespace

QString Verdict::of(const Comparison& comparison, const GroupComparison& group) {
    // What tells the two types of group apart takes two sentences.
    const int mostPoints = comparison.variation.key == Variation::kGroupType ? 2 : 3;
    if (comparison.variation.key == Variation::kOptions) {
        return ofWholeRun(comparison, group);
    }
    const Verdict verdict(comparison, group);
    if (const QString flaw = Words::sentences(verdict.failures(), verdict.inheritedOwners());
        !flaw.isEmpty()) {
        // With such a flaw, the figures say nothing about what was varied.
        return flaw;
    }
    const auto ofStrategies = {&Verdict::exits,       &Verdict::otherChanges, &Verdict::idleLeaver,
                               &Verdict::waiting,     &Verdict::skew,         &Verdict::moves,
                               &Verdict::revocations, &Verdict::unreadTime,   &Verdict::duplicates,
                               &Verdict::peakLag};
    const auto ofValues = {&Verdict::exits,      &Verdict::otherChanges, &Verdict::idleLeaver,
                           &Verdict::waiting,    &Verdict::lostRecords,  &Verdict::idleMembers,
                           &Verdict::unreadTime, &Verdict::duplicates,   &Verdict::revocations,
                           &Verdict::moves,      &Verdict::skew,         &Verdict::peakLag};

    QString text;
    int points = 0;
    for (const auto point : verdict.isOfStrategies() ? ofStrategies : ofValues) {
        if (const QString sentence = (verdict.*point)(); !sentence.isEmpty() && points < mostPoints) {
            text = Words::sentences(text, sentence);
            ++points;
        }
    }
    if (text.isEmpty()) {
        text = Words::sentences(tr("These figures hardly differ."),
                                group.change.isEmpty() ? tr("Try letting a member come or go.") : QString());
    }
    return Words::sentences(text, verdict.meaningOfSetting());
}

QString Verdict::ofWholeRun(const Comparison& comparison, const GroupComparison& group) {
    constexpr int kMostPoints = 3;
    const Verdict verdict(comparison, group);
    if (const QString flaw = verdict.failures(); !flaw.isEmpty()) {
        return flaw;
    }
    QString text;
    int points = 0;
    for (const auto point :
         {&Verdict::exits, &Verdict::idleLeaver, &Verdict::lostRecords, &Verdict::longestWait,
          &Verdict::unreadTime, &Verdict::rebalances, &Verdict::duplicates}) {
        if (const QString sentence = (verdict.*point)(); !sentence.isEmpty() && points++ < kMostPoints) {
            text = Words::sentences(text, sentence);
        }
    }
    return Words::sentences(verdict.lateForming(),
                            text.isEmpty() ? tr("These figures hardly differ.") : text);
}

QString Verdict::title(const Comparison& comparison, const GroupComparison& group) {
    const std::string& key = comparison.variation.key;
    if (key == Variation::kOptions) {
        return tr("What each option does");
    }
    const bool hasOneChange = !group.change.isEmpty() && Verdict(comparison, group).otherChanges().isEmpty();
    if (key.empty()) {
        return hasOneChange ? filled(tr("%1: what each strategy does"), group.change)
                            : tr("Who owns what under each strategy");
    }
    QString subject = toText(key);
    if (key == Variation::kStaticMembership) {
        subject = tr("static membership");
    } else if (key == Variation::kKafkaVersion) {
        subject = tr("the version of Kafka");
    } else if (key == Variation::kGroupType) {
        subject = tr("the type of group");
    } else if (key == "consumers") {
        subject = tr("the number of consumers");
    }
    return hasOneChange ? filled(tr("%1: what %2 changes"), group.change, subject)
                        : filled(tr("What %1 changes"), subject);
}

QString Verdict::titleOfWholeRun(const Comparison& comparison) {
    return filled(tr("The whole run, from %1 to %2"), comparison.since, comparison.at);
}

std::optional<Verdict::Contrast> Verdict::contrast(const Measure& measure, double margin) const {
    const auto [best, worst] = std::ranges::minmax_element(group_.outcomes, {}, measure);
    Contrast found{.most = measure(*worst), .least = measure(*best)};
    if (static_cast<double>(found.most) <= static_cast<double>(found.least) * (1 + margin)) {
        return std::nullopt;
    }
    found.worst = rowsWhere([&](const RowOutcome& outcome) { return measure(outcome) == found.most; });
    found.best = rowsWhere([&](const RowOutcome& outcome) { return measure(outcome) == found.least; });
    return found;
}

Verdict::Rows Verdict::rowsWhere(const Condition& holds) const {
    Rows rows;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (holds(outcome)) {
            rows.push_back(&outcome);
        }
    }
    return rows;
}

/// Names the rows by their rebalance protocol, where that is shorter than listing them.
QString Verdict::nameRows(const Rows& rows) const {
    const auto areThose = [&](auto matches) {
        return isOfStrategies() && rows == rowsWhere([&](const RowOutcome& outcome) {
                                       return matches(reasons::protocolOfStrategy(outcome));
                                   });
    };
    if (rows.size() == 1) {
        return rows.front()->label;
    }
    if (rows.size() == group_.outcomes.size()) {
        return tr("every row");
    }
    if (areThose([](RebalanceProtocol protocol) { return protocol == RebalanceProtocol::Eager; })) {
        return tr("the eager strategies");
    }
    if (areThose([](RebalanceProtocol protocol) { return protocol != RebalanceProtocol::Reconciling; })) {
        return tr("the classic strategies");
    }
    QStringList labels;
    for (const RowOutcome* row : rows) {
        labels << row->label;
    }
    const QString last = labels.takeLast();
    return filled(tr("%1 and %2"), Words::list(labels), last);
}

QString Verdict::state(const QString& pattern, const QString& most, const Contrast& found) const {
    return filled(pattern, most, nameRows(found.worst), found.least, nameRows(found.best));
}

QString Verdict::explain(const QString& pattern, const Contrast& found, const Condition& holds) const {
    const Rows explained = rowsWhere(
        [&](const RowOutcome& outcome) { return contains(found.worst, &outcome) && holds(outcome); });
    const bool holdsOfBest =
        std::ranges::any_of(found.best, [&](const RowOutcome* row) { return holds(*row); });
    return explained.empty() || holdsOfBest ? QString() : filled(pattern, nameRows(explained));
}

/// Reports the rows in which every consumer has exited, as when the brokers refuse the consumers' settings.
QString Verdict::failures() const {
    std::map<std::set<ErrorCode>, Rows> rowsByErrors;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (const std::set<ErrorCode> errors = fatalErrorsOf(outcome); !errors.empty()) {
            rowsByErrors[errors].push_back(&outcome);
        }
    }
    QString text;
    QString advice;
    for (const auto& [errors, rows] : rowsByErrors) {
        QStringList names;
        for (const ErrorCode error : errors) {
            names << toText(nameOf(error));
        }
        text = Words::sentences(text, filled(tr("With %1, every consumer has exited with %2."),
                                             nameRows(rows), names.join(tr(" or "))));
        if (errors.contains(ErrorCode::InvalidSessionTimeout)) {
            advice = tr("The brokers take only a session timeout from "
                        "group.min.session.timeout.ms to group.max.session.timeout.ms.");
        }
    }
    return Words::sentences(text, advice);
}

QString Verdict::inheritedOwners() const {
    const bool isUntouched = isOfStrategies() && group_.change.isEmpty() && waiting().isEmpty() &&
                             std::ranges::all_of(group_.outcomes, [this](const RowOutcome& outcome) {
                                 return reasons::keepsInheritedOwners(group_, outcome);
                             });
    return isUntouched ? tr("These are the owners that the group started with, as no assignor has had to "
                            "run. Kill, close or add a consumer to see what each would do.")
                       : QString();
}

QString Verdict::otherChanges() const {
    std::map<QString, Rows> rowsByChange;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (!outcome.change.isEmpty()) {
            rowsByChange[outcome.change].push_back(&outcome);
        }
    }
    QStringList parts;
    for (const auto& [change, rows] : rowsByChange) {
        parts << filled(tr("%1 with %2"), change, nameRows(rows));
    }
    return parts.size() > 1
               ? filled(tr("“Before” is ahead of each row's own last change: %1."), parts.join("; "))
               : QString();
}

/// With more members than partitions, the rows can differ in which members are idle.
QString Verdict::idleLeaver() const {
    const Rows rows = rowsWhere(
        [this](const RowOutcome& outcome) { return reasons::hasLostAnIdleMember(group_, outcome); });
    const bool hasOneChange = std::ranges::all_of(
        group_.outcomes, [this](const RowOutcome& outcome) { return outcome.change == group_.change; });
    return hasOneChange && !rows.empty() && rows.size() < group_.outcomes.size()
               ? filled(
                     tr("With %1, the member that went had no partition, so the rows did not lose the same."),
                     nameRows(rows))
               : QString();
}

QString Verdict::exits() const {
    const auto failed = [](const RowOutcome& outcome) -> std::int64_t {
        const auto hasFailed = [](const ConsumerView& consumer) {
            return consumer.failure.has_value();
        };
        return outcome.figures ? std::ranges::count_if(outcome.figures->run.group->consumers, hasFailed) : 0;
    };
    const std::optional<Contrast> found = contrast(failed);
    return found ? state(tr("Exited with an error: %1 with %2, and %3 with %4."), Words::members(found->most),
                         *found)
                 : QString();
}

/// Mentions only one silent member, as different rows may be waiting for different members.
QString Verdict::waiting() const {
    for (ConsumerIndex consumer = 0; consumer < group_.consumers.size(); ++consumer) {
        const Rows rows =
            rowsWhere([&](const RowOutcome& outcome) { return isSilentInRow(outcome, consumer); });
        if (rows.empty()) {
            continue;
        }
        const bool holdsPartitionsInAll =
            rows.size() == group_.outcomes.size() &&
            std::ranges::all_of(rows, [&](const RowOutcome* row) { return row->loads.at(consumer) > 0; });
        const std::string& name = group_.consumers[consumer];
        return holdsPartitionsInAll
                   ? filled(tr("%1 is silent, and in every row it still has partitions, as its session has "
                               "not ended yet."),
                            name)
                   : filled(tr("With %1, the session of the silent %2 has not ended yet."), nameRows(rows),
                            name);
    }
    const Rows busy = rowsWhere(isRowRebalancing);
    return busy.empty() ? QString() : filled(tr("Still rebalancing: %1."), nameRows(busy));
}

/// The number of members without a partition is what sets the two types of group apart.
QString Verdict::idleMembers() const {
    const auto idle = [](const RowOutcome& outcome) {
        return std::ranges::count(outcome.loads | std::views::values, 0);
    };
    const std::optional<Contrast> found = group_.hasShareRows() ? contrast(idle) : std::nullopt;
    if (!found) {
        return {};
    }
    const std::optional<Contrast> work = contrast(
        [](const RowOutcome& outcome) { return outcome.figures->processed - outcome.figures->duplicates; },
        0.1);
    return Words::sentences(
        state(tr("Without a partition: %1 with %2, and %3 with %4."), Words::members(found->most), *found),
        work ? state(tr("Worked off: %1 with %2, and %3 with %4."), Words::records(work->most), *work)
             : QString());
}

QString Verdict::moves() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::moved);
    if (!found || group_.hasShareRows()) {
        return {};
    }
    const QString fact =
        state(tr("%1 moved with %2, and %3 with %4."), Words::partitions(found->most), *found);
    // Planning afresh costs nothing unless it takes a partition from a member who could have kept it.
    const auto hasReshuffled = [&](const RowOutcome& outcome) {
        return reasons::plansFromNothing(outcome) &&
               (contains(found->best, &outcome) || !outcome.takenFromSurvivors.empty());
    };
    return Words::sentences(fact,
                            explain(tr("With %1, every plan starts from nothing."), *found, hasReshuffled));
}

QString Verdict::revocations() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::revoked);
    if (!found || group_.hasShareRows()) {
        return {};
    }
    const Rows eager = rowsWhere([](const RowOutcome& outcome) {
        return reasons::protocolOfStrategy(outcome) == RebalanceProtocol::Eager;
    });
    const auto isTypical = [this](const RowOutcome& outcome) {
        return reasons::revokesAsItsProtocolSays(group_, outcome);
    };
    if (isOfStrategies() && found->worst == eager && std::ranges::all_of(group_.outcomes, isTypical)) {
        return tr("Under the eager protocol the survivors first give up all that they have; under the "
                  "others, only what moves.");
    }
    return state(tr("The survivors gave up %1 with %2, and %3 with %4."), Words::partitions(found->most),
                 *found);
}

QString Verdict::unreadTime() const {
    const auto seconds = [](const RowOutcome& outcome) {
        return outcome.figures ? std::llround(toSeconds(outcome.figures->unread)) : 0;
    };
    const std::optional<Contrast> found = contrast(seconds, 0.1);
    if (!found) {
        return {};
    }
    QString text = state(tr("Unread time adds up to %1 partition-seconds with %2, against %3 with %4."),
                         toText(found->most), *found);
    // Where the rows have not met the same trouble, their protocols are not what sets them apart.
    if (!isOfStrategies() || !exits().isEmpty() || !idleLeaver().isEmpty()) {
        return text;
    }
    for (const RebalanceProtocol protocol :
         {RebalanceProtocol::Eager, RebalanceProtocol::Cooperative, RebalanceProtocol::Reconciling}) {
        const auto hasWaited = [protocol](const RowOutcome& outcome) {
            return reasons::protocolOfStrategy(outcome) == protocol &&
                   reasons::hasWaitedForItsProtocol(outcome);
        };
        text = Words::sentences(text, explain(delayUnder(protocol), *found, hasWaited));
    }
    return text;
}

QString Verdict::delayUnder(RebalanceProtocol protocol) {
    switch (protocol) {
    case RebalanceProtocol::Eager:
        return tr("With %1, a member reads nothing while it waits for the others to join.");
    case RebalanceProtocol::Cooperative:
        return tr("With %1, a hand-over takes a second round.");
    case RebalanceProtocol::Reconciling:
        break;
    }
    return tr("With %1, a hand-over waits for heartbeats.");
}

QString Verdict::skew() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::skew);
    if (!found ||
        std::ranges::any_of(found->worst, [](const RowOutcome* row) { return isRowRebalancing(*row); })) {
        return {};
    }
    const QString fact = filled(tr("Loads differ by %1 with %2, and by %3 at best."), found->most,
                                nameRows(found->worst), found->least);
    const auto pilesUp = [this](const RowOutcome& outcome) {
        return reasons::pilesUpRemainders(group_, outcome);
    };
    return Words::sentences(
        fact,
        explain(tr("With %1, each topic's remainder goes to the same first members."), *found, pilesUp));
}

/// Gives no reason, because the count cannot tell a late commit from offsets that were reset or have expired.
QString Verdict::duplicates() const {
    const std::optional<Contrast> found = contrast(
        [](const RowOutcome& outcome) { return outcome.figures ? outcome.figures->duplicates : 0; }, 0.25);
    return found ? state(tr("Processed again: %1 with %2, and %3 with %4."), Words::records(found->most),
                         *found)
                 : QString();
}

QString Verdict::lostRecords() const {
    const std::optional<Contrast> found =
        contrast([](const RowOutcome& outcome) { return outcome.figures ? outcome.figures->lost : 0; });
    return found ? state(tr("Lost: %1 with %2, and %3 with %4."), Words::records(found->most), *found)
                 : QString();
}

QString Verdict::lateForming() const {
    const Rows rows = rowsWhere([](const RowOutcome& outcome) { return outcome.figures->isFormingAtFirst; });
    return rows.empty() ? QString()
                        : filled(tr("With %1 the group was still forming at %2, which counts against it. For "
                                    "a fair comparison, move the first action later."),
                                 nameRows(rows), comparison_.since);
}

QString Verdict::rebalances() const {
    const std::optional<Contrast> found =
        contrast([](const RowOutcome& outcome) { return outcome.figures->rebalances; });
    return found ? state(tr("Rebalances: %1 with %2, and %3 with %4."), toText(found->most), *found)
                 : QString();
}

QString Verdict::longestWait() const {
    const std::optional<Contrast> found = contrast(
        [](const RowOutcome& outcome) { return std::llround(toSeconds(outcome.figures->longestWait)); }, 0.1);
    return found ? state(tr("Records waited up to %1 s with %2, and up to %3 s with %4."),
                         toText(found->most), *found)
                 : QString();
}

QString Verdict::peakLag() const {
    const std::optional<Contrast> found = contrast(
        [](const RowOutcome& outcome) { return outcome.figures ? outcome.figures->peakLag : 0; }, 0.1);
    if (!found) {
        return {};
    }
    const QString fact =
        state(tr("Lag peaked at %1 with %2, and at %3 with %4."), toText(found->most), *found);
    // A static member can be replaced with no change of membership.
    const auto hasSameProcesses = [this](const RowOutcome& outcome) {
        return reasons::hasSameProcesses(outcome, comparison_.since);
    };
    return isOfStrategies() && group_.change.isEmpty() &&
                   std::ranges::all_of(group_.outcomes, hasSameProcesses)
               ? Words::sentences(fact, tr("No member has come or gone, so try another seed before you put "
                                           "that down to the strategy."))
               : fact;
}

QString Verdict::meaningOfSetting() const {
    if (const Setting* setting = VariationReader::settingOf(comparison_.variation.key)) {
        return filled(tr("%1: %2"), setting->key, QCoreApplication::translate("Settings", setting->help));
    }
    if (comparison_.variation.key == Variation::kGroupType) {
        return tr("A share group lets several members read one partition, and gives up the order of its "
                  "records for that.");
    }
    return comparison_.variation.key != Variation::kStaticMembership
               ? QString()
               : tr("A static member that is back within its session gets its partitions without a "
                    "rebalance, but nobody reads them meanwhile.");
}

} // namespace lab
