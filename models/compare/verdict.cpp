#include "models/compare/verdict.h"

#include "broker/assignors/strategies.h"
#include "models/text/words.h"

namespace lab {

QString Verdict::of(const Comparison& comparison, const GroupComparison& group) {
    constexpr int kMostPoints = 3;
    const Verdict verdict(comparison, group);
    if (const QString flaw = Words::sentences(verdict.failures(), verdict.inheritedOwners());
        !flaw.isEmpty()) {
        // The figures would then say nothing about what was varied.
        return flaw;
    }
    const auto ofStrategies = {&Verdict::otherChanges, &Verdict::waiting,     &Verdict::skew,
                               &Verdict::moves,        &Verdict::revocations, &Verdict::unreadTime,
                               &Verdict::duplicates};
    const auto ofValues = {&Verdict::otherChanges, &Verdict::waiting,     &Verdict::unreadTime,
                           &Verdict::duplicates,   &Verdict::revocations, &Verdict::moves,
                           &Verdict::skew,         &Verdict::peakLag};

    QString text;
    int points = 0;
    for (const auto point : verdict.isOfStrategies() ? ofStrategies : ofValues) {
        if (const QString sentence = (verdict.*point)(); !sentence.isEmpty() && points < kMostPoints) {
            text = Words::sentences(text, sentence);
            ++points;
        }
    }
    if (text.isEmpty()) {
        text = group.change.isEmpty() ? tr("Nothing much differs until a member comes or goes.")
                                      : tr("Nothing much differs here.");
    }
    return Words::sentences(text, verdict.meaningOfSetting());
}

QString Verdict::title(const Comparison& comparison, const GroupComparison& group) {
    const std::string& key = comparison.variation.key;
    const bool hasOneChange = !group.change.isEmpty() && Verdict(comparison, group).otherChanges().isEmpty();
    if (key.empty()) {
        return hasOneChange ? filled(tr("%1: what each strategy does"), group.change)
                            : tr("Who owns what under each strategy");
    }
    const QString subject = key == Variation::kStaticMembership ? tr("static membership") : toText(key);
    return hasOneChange ? filled(tr("%1: what %2 changes"), group.change, subject)
                        : filled(tr("What %1 changes"), subject);
}

std::optional<Verdict::Contrast> Verdict::contrast(const Measure& measure, double margin) const {
    const auto [best, worst] = std::ranges::minmax_element(group_.outcomes, {}, measure);
    Contrast found{.most = measure(*worst), .least = measure(*best)};
    if (static_cast<double>(found.most) <= static_cast<double>(found.least) * (1 + margin)) {
        return std::nullopt;
    }
    QStringList worstRows;
    QStringList bestRows;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (measure(outcome) == found.most) {
            worstRows << outcome.label;
            found.worst = found.worst != nullptr ? found.worst : &outcome;
        } else if (measure(outcome) == found.least) {
            bestRows << outcome.label;
        }
    }
    found.worstRows = nameRows(worstRows);
    found.bestRows = nameRows(bestRows);
    return found;
}

/// By their protocol, where that is shorter than their names.
QString Verdict::nameRows(const QStringList& labels) const {
    const auto areThose = [&](auto matches) {
        return isOfStrategies() && std::ranges::all_of(group_.outcomes, [&](const RowOutcome& outcome) {
                   return matches(outcome.protocol) == labels.contains(outcome.label);
               });
    };
    if (std::cmp_equal(labels.size(), group_.outcomes.size())) {
        return tr("every row");
    }
    if (areThose([](RebalanceProtocol protocol) { return protocol != RebalanceProtocol::Consumer; })) {
        return tr("the classic strategies");
    }
    if (areThose([](RebalanceProtocol protocol) { return protocol == RebalanceProtocol::Eager; })) {
        return tr("the eager strategies");
    }
    return labels.size() > 1
               ? filled(tr("%1 and %2"), Words::list(labels.first(labels.size() - 1)), labels.back())
               : labels.front();
}

/// Of rows in which no consumer is left, as when the brokers refuse its settings.
QString Verdict::failures() const {
    QStringList rows;
    ErrorCode error = ErrorCode::None;
    for (const RowOutcome& outcome : group_.outcomes) {
        const GroupView* group = outcome.figures ? outcome.figures->run.group : nullptr;
        if (group != nullptr && !group->consumers.empty() &&
            std::ranges::all_of(group->consumers,
                                [](const ConsumerView& consumer) { return consumer.failure.has_value(); })) {
            rows << outcome.label;
            error = *group->consumers.front().failure;
        }
    }
    if (rows.isEmpty()) {
        return {};
    }
    const QString fact =
        filled(tr("With %1, every consumer has exited with %2."), nameRows(rows), nameOf(error));
    return error == ErrorCode::InvalidSessionTimeout
               ? Words::sentences(fact, tr("The brokers take only a session timeout from "
                                           "group.min.session.timeout.ms to group.max.session.timeout.ms."))
               : fact;
}

QString Verdict::inheritedOwners() const {
    const std::optional<RunFigures>& figures = group_.outcomes.front().figures;
    const auto isInherited = [](const ConsumerView& consumer) {
        return consumer.spec.owns.has_value();
    };
    const bool isUntouched = isOfStrategies() && group_.change.isEmpty() && figures && waiting().isEmpty() &&
                             std::ranges::any_of(figures->run.group->consumers, isInherited);
    return isUntouched ? tr("These are the owners that the group started with, as no assignor has had to "
                            "run. Kill, close or add a consumer to see what each would do.")
                       : QString();
}

QString Verdict::otherChanges() const {
    std::map<QString, QStringList> rowsByChange;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (!outcome.change.isEmpty()) {
            rowsByChange[outcome.change] << outcome.label;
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

QString Verdict::waiting() const {
    QStringList silentIn;
    QStringList busyIn;
    std::string name;
    for (const RowOutcome& outcome : group_.outcomes) {
        if (!outcome.figures) {
            return {};
        }
        const GroupView& group = *outcome.figures->run.group;
        if (const auto absent = std::ranges::find_if(group.consumers, &ConsumerView::isAbsent);
            absent != group.consumers.end()) {
            silentIn << outcome.label;
            name = absent->spec.name;
        } else if (isRebalancing(group.state)) {
            busyIn << outcome.label;
        }
    }
    if (std::cmp_equal(silentIn.size(), group_.outcomes.size())) {
        return filled(tr("%1 is silent, and in every row it keeps its partitions until its session ends."),
                      name);
    }
    if (!silentIn.isEmpty()) {
        return filled(tr("With %1, the session of the silent %2 has not ended yet."), nameRows(silentIn),
                      name);
    }
    return busyIn.isEmpty() ? QString() : filled(tr("Still rebalancing: %1."), nameRows(busyIn));
}

QString Verdict::moves() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::moved);
    if (!found) {
        return {};
    }
    const Assignor* strategy = found->worst->strategy;
    const bool plansAfresh = isOfStrategies() && strategy != nullptr &&
                             (strategy->assign == assignRange || strategy->assign == assignRoundRobin);
    return filled(plansAfresh ? tr("%1 moved with %2, where every plan starts from nothing; %3 with %4.")
                              : tr("%1 moved with %2, and %3 with %4."),
                  Words::partitions(found->most), found->worstRows, found->least, found->bestRows);
}

QString Verdict::revocations() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::revoked);
    if (!found) {
        return {};
    }
    if (isOfStrategies() && found->worst->protocol == RebalanceProtocol::Eager) {
        return tr("Under the eager protocol the survivors first give up all that they have; under the "
                  "others, only what moves.");
    }
    return filled(tr("The survivors gave up %1 with %2, and %3 with %4."), Words::partitions(found->most),
                  found->worstRows, found->least, found->bestRows);
}

QString Verdict::unreadTime() const {
    const auto seconds = [](const RowOutcome& outcome) {
        return outcome.figures ? std::llround(toSeconds(outcome.figures->unread)) : 0;
    };
    const std::optional<Contrast> found = contrast(seconds, 0.1);
    if (!found) {
        return {};
    }
    const QString fact =
        filled(tr("Unread time adds up to %1 partition-seconds with %2, against %3 with %4."), found->most,
               found->worstRows, found->least, found->bestRows);
    return isOfStrategies() && !group_.change.isEmpty()
               ? Words::sentences(fact, delayUnder(found->worst->protocol))
               : fact;
}

QString Verdict::delayUnder(RebalanceProtocol protocol) {
    switch (protocol) {
    case RebalanceProtocol::Eager:
        return tr("An eager group reads nothing while it waits for its slowest member.");
    case RebalanceProtocol::Cooperative:
        return tr("A cooperative hand-over takes a second round.");
    case RebalanceProtocol::Consumer:
        break;
    }
    return tr("Under KIP-848 each step of a hand-over waits for a heartbeat.");
}

QString Verdict::skew() const {
    const std::optional<Contrast> found = contrast(&RowOutcome::skew);
    const bool isSettled =
        found && (!found->worst->figures || !isRebalancing(found->worst->figures->run.group->state));
    if (!isSettled) {
        return {};
    }
    const bool isRange = found->worst->strategy != nullptr && found->worst->strategy->assign == assignRange;
    return filled(isRange ? tr("Loads differ by %1 with %2, as each topic's remainder goes to the same first "
                               "members, and by %3 at best.")
                          : tr("Loads differ by %1 with %2, and by %3 at best."),
                  found->most, found->worstRows, found->least);
}

QString Verdict::duplicates() const {
    const std::optional<Contrast> found = contrast(
        [](const RowOutcome& outcome) { return outcome.figures ? outcome.figures->duplicates : 0; }, 0.25);
    return found ? filled(tr("What was read after the last commit is processed again: %1 with %2, and %3 "
                             "with %4."),
                          Words::records(found->most), found->worstRows, found->least, found->bestRows)
                 : QString();
}

QString Verdict::peakLag() const {
    const std::optional<Contrast> found = contrast(
        [](const RowOutcome& outcome) { return outcome.figures ? outcome.figures->peakLag : 0; }, 0.1);
    return found ? filled(tr("Lag peaked at %1 with %2, and at %3 with %4."), found->most, found->worstRows,
                          found->least, found->bestRows)
                 : QString();
}

QString Verdict::meaningOfSetting() const {
    if (const Setting* setting = Variants::settingOf(comparison_.variation)) {
        return filled(tr("%1: %2"), setting->key, QCoreApplication::translate("Settings", setting->help));
    }
    return isOfStrategies() ? QString()
                            : tr("A static member keeps its place through a restart, so nothing moves, but "
                                 "nobody reads its partitions meanwhile.");
}

} // namespace lab
