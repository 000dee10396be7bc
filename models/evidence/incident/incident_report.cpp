#include "models/evidence/incident/incident_report.h"

#include "models/evidence/logs/log_time.h"
#include "models/evidence/paste/paste_findings.h"
#include "models/evidence/settings/spring_settings.h"
#include "models/findings/findings_report.h"
#include "models/text/words.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace lab {

namespace {

std::string explanationAsJson(const Findings& findings, ReportJson groups,
                              const ReportJson& more = ReportJson::object()) {
    ReportJson report{
        {"version", 1}, {"findings", FindingsReport::json(findings)}, {"groups", std::move(groups)}};
    report.update(more);
    // A log may have bytes that are not UTF-8.
    return report.dump(-1, ' ', false, ReportJson::error_handler_t::replace) + '\n';
}

/// "1 to 3, 5"
QString rangesOf(const std::set<std::int32_t>& numbers) {
    QStringList ranges;
    for (auto first = numbers.begin(); first != numbers.end();) {
        auto last = first;
        while (std::next(last) != numbers.end() && *std::next(last) - 1 == *last) {
            ++last;
        }
        ranges << (first == last ? toText(*first) : filled(IncidentReport::tr("%1 to %2"), *first, *last));
        first = std::next(last);
    }
    return Words::list(ranges);
}

} // namespace

QString IncidentReport::text(const Incident& incident) {
    QStringList lines;
    for (const Incident::File& file : incident.files) {
        lines << describe(file);
    }
    for (const LoggedGroup& group : incident.logs.groups) {
        lines << QString() << headingOf(group) << course(group, incident.historyOf(group));
    }
    if (incident.import) {
        lines << QString() << incident.import->summary().trimmed();
    }
    if (const QStringList given = settings(incident, std::nullopt); !given.isEmpty()) {
        lines << QString() << given;
    }
    if (const QStringList all = problems(incident); !all.isEmpty()) {
        lines << QString() << tr("Worth a look") << "- " + all.join("\n- ");
    }
    return lines.join('\n') + '\n';
}

std::string IncidentReport::json(const Incident& incident) {
    std::map<std::string, std::set<std::int64_t>> generations;
    for (const LoggedGroup& group : incident.logs.groups) {
        if (group.id) {
            std::ranges::copy(group.generations(), std::inserter(generations[group.id->value],
                                                                 generations[group.id->value].end()));
        }
    }
    for (const auto& [id, group] : incident.import ? incident.import->paste().groups : Paste().groups) {
        std::set<std::int64_t>& own = generations[id.value];
        if (group.epoch > 0) {
            own.insert(*group.epoch);
        }
    }
    for (const ClientSettings& settings : incident.settings) {
        if (settings.group) {
            generations.try_emplace(settings.group->value);
        }
    }
    ReportJson groups = ReportJson::object();
    for (const auto& [id, numbers] : generations) {
        addNew(groups, id, {{"generations", numbers}});
    }

    ReportJson files = ReportJson::array();
    for (const Incident::File& file : incident.files) {
        files.push_back(
            {{"file", file.name.toStdString()}, {"lines", file.lines}, {"understood", file.understood}});
    }
    ReportJson notes = ReportJson::array();
    for (const QString& problem : problems(incident)) {
        notes.push_back(problem.toStdString());
    }
    return explanationAsJson(incident.findings, std::move(groups),
                             {{"files", std::move(files)}, {"problems", std::move(notes)}});
}

std::string IncidentReport::json(const Snapshot& snapshot, const Findings& findings) {
    ReportJson groups = ReportJson::object();
    for (const GroupView& group : snapshot.groups) {
        std::set<std::int32_t> generations;
        for (const StateSpan& span : group.history.states) {
            if (span.generation.value > 0) {
                generations.insert(span.generation.value);
            }
        }
        addNew(groups, group.id.value, {{"generations", generations}});
    }
    return explanationAsJson(findings, std::move(groups));
}

QString IncidentReport::summary(const Incident& incident) {
    Incident::File all{incident.files.size() == 1 ? incident.files.front().name
                                                  : filled(tr("%1 files"), incident.files.size())};
    for (const Incident::File& file : incident.files) {
        all = {all.name, all.lines + file.lines, all.understood + file.understood,
               all.hasSettings || file.hasSettings, all.hasToolOutput || file.hasToolOutput};
    }
    return describe(all);
}

QStringList IncidentReport::settings(const Incident& incident, const std::optional<GroupId>& group) {
    QStringList lines;
    for (const ClientSettings& given : incident.settings) {
        QStringList values;
        for (const auto& [key, value] : overlaid(overlaid(given.broker, given.producer), given.consumer)) {
            values << filled("%1=%2", key, value);
        }
        if (given.concurrency) {
            values << filled("%1=%2", SpringSetting::kConcurrency, *given.concurrency);
        }
        // Of a file that could not be read, it is not known whether anything differs.
        const bool isUnread = values.isEmpty() && !given.problems.empty();
        if (!isUnread && (!group || !given.group || given.group == group)) {
            lines << filled(tr("Settings of %1: %2"),
                            given.group ? filled(tr("group %1"), *given.group)
                                        : QFileInfo(given.file).fileName(),
                            values.isEmpty() ? tr("nothing that the lab models differs from its default")
                                             : values.join(", "));
        }
    }
    lines.removeDuplicates();
    return lines;
}

QStringList IncidentReport::problems(const Incident& incident) {
    QStringList all = incident.notes;
    QStringList notModelled;
    for (const ClientSettings& settings : incident.settings) {
        for (const Diagnostic& problem : settings.problems) {
            all << problem.describe(QFileInfo(settings.file).fileName());
        }
        notModelled << settings.notModelled;
    }
    notModelled.removeDuplicates();
    if (!notModelled.isEmpty()) {
        all << filled(tr("Left out, as they are not modelled: %1."), notModelled.join(tr(", ")));
    }
    return incident.import ? all + PasteFindings::remarksOn(incident.import->paste()) +
                                 incident.import->paste().assumptions
                           : all;
}

QString IncidentReport::headingOf(const LoggedGroup& group) {
    const std::set<std::int32_t> generations = group.generations();
    QStringList parts{group.id ? filled(tr("Group %1"), *group.id) : tr("A group that no line names"),
                      filled(tr("%1 seen"), Words::members(std::ssize(group.members)))};
    if (!generations.empty()) {
        const bool isOne = generations.size() == 1;
        const QString ofEpochs = isOne ? tr("epoch %1") : tr("epochs %1");
        const QString ofGenerations = isOne ? tr("generation %1") : tr("generations %1");
        parts << filled(group.type() == GroupType::Consumer ? ofEpochs : ofGenerations,
                        rangesOf(generations));
    }
    return parts.join(" · ");
}

QString IncidentReport::describe(const LoggedGroup& group, const LoggedRebalance& rebalance) {
    const QString reached =
        filled(rebalance.isEpoch ? tr("epoch %1") : tr("generation %1"), rebalance.generation);
    const QString text = filled(rebalance.hasEmptiedGroup ? tr("%1, empty: %2") : tr("%1: %2"), reached,
                                reasonFor(group, rebalance));
    return rebalance.otherDepartures > 0
               ? filled(tr("%1; other members that left before it: %2"), text, rebalance.otherDepartures)
               : text;
}

QString IncidentReport::describe(const std::string& member, Departure departure) {
    // In the order of Departure.
    const std::array patterns{tr("%1 closes"),
                              tr("%1 leaves"),
                              tr("%1 closes, and keeps its place"),
                              tr("%1 polls too late"),
                              tr("%1 misses the rebalance"),
                              tr("%1 times out"),
                              tr("%1 is fenced"),
                              tr("%1 is refused")};
    return filled(patterns.at(static_cast<std::size_t>(departure)), member);
}

QString IncidentReport::describe(const Incident::File& file) {
    QStringList parts;
    if (file.understood > 0 || (!file.hasSettings && !file.hasToolOutput)) {
        parts << filled(tr("%1 of %2 lines understood"), file.understood, file.lines);
    }
    if (file.hasSettings) {
        parts << tr("settings");
    }
    if (file.hasToolOutput) {
        parts << tr("output of Kafka's tools");
    }
    return filled(tr("%1: %2"), QFileInfo(file.name).fileName(), parts.join(tr(", ")));
}

QString IncidentReport::shortReasonFor(const LoggedGroup& group, const LoggedRebalance& rebalance) {
    constexpr qsizetype kLongestLabel = 28;
    const QString reason = toText(group.entries[rebalance.entry].reason);
    if (rebalance.member) {
        return reasonFor(group, rebalance);
    }
    return reason.size() > kLongestLabel ? reason.left(kLongestLabel).section(' ', 0, -2) + " …" : reason;
}

QString IncidentReport::reasonFor(const LoggedGroup& group, const LoggedRebalance& rebalance) {
    if (rebalance.member) {
        const std::string& name = group.members[*rebalance.member].name;
        return rebalance.departure ? describe(name, *rebalance.departure) : filled(tr("%1 joins"), name);
    }
    const std::string& reason = group.entries[rebalance.entry].reason;
    return reason.empty() ? tr("no line says why") : filled(tr("“%1”"), reason);
}

QStringList IncidentReport::course(const LoggedGroup& group, const LoggedHistory& history) {
    constexpr std::size_t kMostTold = 15;
    QStringList lines;
    for (const LoggedRebalance& rebalance : history.rebalances | std::views::take(kMostTold)) {
        lines << filled("  %1  %2", clockOf(rebalance.until), describe(group, rebalance));
    }
    if (history.rebalances.size() > kMostTold) {
        lines << filled(tr("  … and %1 more, until %2"), history.rebalances.size() - kMostTold,
                        clockOf(history.rebalances.back().until));
    }
    return lines;
}

} // namespace lab
