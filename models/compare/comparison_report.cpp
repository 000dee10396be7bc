#include "models/compare/comparison_report.h"

#include "models/compare/figure_kind.h"
#include "models/compare/verdict.h"
#include "models/io/csv.h"
#include "models/io/json_values.h"
#include "models/text/text_table.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::string_view ownerIn(const GroupComparison& group, const Owners& owners, TopicPartition partition) {
    const std::optional<ConsumerIndex> owner = owners.get(partition);
    return owner ? std::string_view(group.consumers[*owner]) : std::string_view();
}

/// The partition's owner, or in a share group its members, with spaces between them.
std::string readersAfter(const GroupComparison& group, const RowOutcome& outcome, TopicPartition partition) {
    std::string names(ownerIn(group, outcome.after, partition));
    if (outcome.isShare) {
        for (const ConsumerIndex member : outcome.sharers.at(partition)) {
            names += (names.empty() ? "" : " ") + group.consumers[member];
        }
    }
    return names;
}

ReportJson sharesIn(const GroupComparison& group, const Owners& owners, const Names& names,
                    const decltype(RowOutcome::sharers)& sharers = {}) {
    std::map<ConsumerIndex, Partitions> shares;
    for (const auto& [partition, members] : sharers) {
        for (const ConsumerIndex member : members) {
            shares[member].push_back(partition);
        }
    }
    for (const TopicPartition partition : group.partitions) {
        if (const std::optional<ConsumerIndex> owner = owners.get(partition)) {
            shares[*owner].push_back(partition);
        }
    }
    ReportJson json = ReportJson::object();
    for (const auto& [owner, partitions] : shares) {
        addNew(json, group.consumers[owner], toJson(partitions, names));
    }
    return json;
}

std::vector<const FigureKind*> kindsOfWholeRun(const GroupComparison& group) {
    std::vector<const FigureKind*> kinds;
    for (const char* name : {"rebalances", "moved_total", "revoked_total", "unread_ms", "recovery_ms",
                             "peak_unprocessed", "wait_ms", "duplicates"}) {
        kinds.push_back(&FigureKind::named(name));
    }
    if (group.hasLosses()) {
        kinds.push_back(&FigureKind::named("lost"));
    }
    return kinds;
}

/// The strategy's name, or the setting's value. Scripts read it, so it is never translated.
std::string nameOfRow(const Comparison& comparison, const GroupComparison& group, const RowOutcome& outcome) {
    const Variation& variation = comparison.variation;
    return variation.key.empty() ? outcome.label.toStdString()
                                 : variation.values[&outcome - group.outcomes.data()];
}

} // namespace

QString ComparisonReport::text(const Comparison& comparison, std::span<const GroupComparison> groups) {
    QStringList lines;
    for (const GroupComparison& group : groups) {
        TextTable lastChange(QStringList{QString()} + heads(group));
        TextTable wholeRun(QStringList{tr("Whole run")} + headsOfWholeRun(group));
        for (const RowOutcome& outcome : group.outcomes) {
            lastChange.add(QStringList{outcome.label} + figuresOf(group, outcome));
            wholeRun.add(QStringList{outcome.label} + figuresOfWholeRun(group, outcome));
        }
        lines << filled(tr("%1 (group %2, from %3 to %4)"), Verdict::title(comparison, group), group.group,
                        comparison.since, comparison.at)
              << QString() << lastChange.text() << wholeRun.text() << Verdict::of(comparison, group)
              << QString();
    }
    lines << Words::sentences(keyOfWholeRun(), comparison.fairness);
    return lines.join('\n') + '\n';
}

std::string ComparisonReport::json(const Comparison& comparison, std::span<const GroupComparison> groups) {
    ReportJson byGroup = ReportJson::object();
    for (const GroupComparison& group : groups) {
        ReportJson rows = ReportJson::array();
        for (const RowOutcome& outcome : group.outcomes) {
            ReportJson row{{"value", nameOfRow(comparison, group, outcome)}};
            for (const FigureKind& kind : FigureKind::all()) {
                addNew(row, std::string(kind.name), kind.of(outcome));
            }
            addNew(row, "before", sharesIn(group, outcome.before, *comparison.names));
            addNew(row, "after", sharesIn(group, outcome.after, *comparison.names, outcome.sharers));
            rows.push_back(std::move(row));
        }
        addNew(byGroup, group.group.value, std::move(rows));
    }
    const ReportJson report{
        {"version", 1},
        {"vary", comparison.variation.key.empty() ? "strategy" : comparison.variation.key},
        {"since", (comparison.since - kStart).count()},
        {"at", (comparison.at - kStart).count()},
        {"groups", std::move(byGroup)},
    };
    return report.dump() + '\n';
}

QByteArray ComparisonReport::csv(const Comparison& comparison, std::span<const GroupComparison> groups) {
    Csv csv;
    csv.row("strategy", "topic", "partition", "group", "before", "after", "value", "moved", "revoked", "skew",
            "unread_ms", "peak_lag", "duplicates", "processed", "lost", "rebalances", "moved_total",
            "revoked_total", "recovery_ms", "peak_unprocessed", "wait_ms");
    for (const GroupComparison& group : groups) {
        for (const RowOutcome& outcome : group.outcomes) {
            const std::string value = nameOfRow(comparison, group, outcome);
            const std::string_view strategy = outcome.strategy != nullptr ? outcome.strategy->name : "";
            const RunFigures figures = outcome.figures.value_or(RunFigures());
            const auto ifRun = [&](std::int64_t figure) {
                return outcome.figures ? std::optional(figure) : std::nullopt;
            };
            const std::size_t skew = outcome.skew();
            for (const TopicPartition partition : group.partitions) {
                csv.row(comparison.variation.key.empty() ? std::string_view(value) : strategy,
                        comparison.names->topics[partition.topic], partition.partition, group.group.value,
                        group.change.isEmpty() ? std::string_view()
                                               : ownerIn(group, outcome.before, partition),
                        readersAfter(group, outcome, partition), value, outcome.moved, outcome.revoked, skew,
                        ifRun(figures.unread.count()), ifRun(figures.peakLag), ifRun(figures.duplicates),
                        ifRun(figures.processed), ifRun(figures.lost), ifRun(figures.rebalances),
                        ifRun(figures.moved), ifRun(figures.revoked), ifRun(figures.recovery.count()),
                        ifRun(figures.peakUnprocessed), ifRun(figures.longestWait.count()));
            }
        }
    }
    return csv.bytes();
}

QStringList ComparisonReport::headsOfWholeRun(const GroupComparison& group) {
    QStringList heads;
    for (const FigureKind* kind : kindsOfWholeRun(group)) {
        heads << kind->heading();
    }
    return heads;
}

QStringList ComparisonReport::figuresOfWholeRun(const GroupComparison& group, const RowOutcome& outcome) {
    QStringList figures;
    for (const FigureKind* kind : kindsOfWholeRun(group)) {
        figures << kind->format(kind->of(outcome));
    }
    return figures;
}

QString ComparisonReport::keyOfWholeRun() {
    return tr("Unread: partition-seconds. Recovery: the longest gap with a partition unread. "
              "Unprocessed: the peak of lag by position. Longest wait: until processed, or in a share group "
              "acknowledged.");
}

QStringList ComparisonReport::heads(const GroupComparison& group) {
    QStringList heads{tr("Moved"), tr("Revoked"), tr("Skew"), tr("Unread"), tr("Peak lag"), tr("Duplicates")};
    return group.hasLosses() ? heads << tr("Lost") : heads;
}

QStringList ComparisonReport::figuresOf(const GroupComparison& group, const RowOutcome& outcome) {
    QStringList figures{outcome.isShare ? "–" : toText(outcome.moved),
                        outcome.isShare ? "–" : toText(outcome.revoked), toText(outcome.skew())};
    if (const std::optional<RunFigures>& run = outcome.figures) {
        figures << toText(std::llround(toSeconds(run->unread))) << toText(run->peakLag)
                << toText(run->duplicates);
        if (group.hasLosses()) {
            figures << toText(run->lost);
        }
    }
    return figures;
}

} // namespace lab
