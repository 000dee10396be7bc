#include "gui/export/chart.h"

#include "gui/export/cluster_parts.h"
#include "gui/export/compare_parts.h"
#include "gui/export/protocol_parts.h"
#include "gui/export/sheet_formats.h"
#include "gui/export/sheet_parts.h"
#include "models/charts/chart_tables.h"
#include "models/charts/cluster_tables.h"
#include "models/charts/lifelines.h"
#include "models/compare/comparison_report.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/text/words.h"

#include <QFileInfo>

#include <array>

namespace lab {

namespace {

/// More would make a picture too tall to open. The CSV has them all.
constexpr std::size_t kMaxGroupsOnSheet = 8;

template <typename Group>
std::span<const Group> chosen(const std::vector<Group>& groups, const ChartData& data) {
    return data.onlyGroup ? std::span(groups).subspan(*data.onlyGroup, 1) : std::span(groups);
}

template <QByteArray (*Tabulate)(const Snapshot&, std::span<const GroupView>)>
QByteArray tabulateSnapshot(const ChartData& data) {
    return Tabulate(*data.snapshot, chosen(data.snapshot->groups, data));
}

QByteArray tabulateComparison(const ChartData& data) {
    return ComparisonReport::csv(*data.comparison, chosen(data.comparison->groups, data));
}

QByteArray tabulateTrace(const ChartData& data) {
    return traceCsv(*data.trace, *data.snapshot->names);
}

template <QByteArray (*Tabulate)(const Snapshot&)>
QByteArray tabulateCluster(const ChartData& data) {
    return Tabulate(*data.snapshot);
}

constexpr std::array kKinds{
    ChartKind{"assignment", QT_TRANSLATE_NOOP("Charts", "Assignment"), SheetParts::assignment,
              tabulateSnapshot<assignmentCsv>},
    ChartKind{.name = "compare",
              .label = QT_TRANSLATE_NOOP("Charts", "Comparison"),
              .draw = CompareParts::comparison,
              .tabulate = tabulateComparison,
              .replay = ChartKind::Replay::Comparison},
    ChartKind{"timeline", QT_TRANSLATE_NOOP("Charts", "Timeline"), SheetParts::timeline,
              tabulateSnapshot<timelineCsv>},
    ChartKind{"offsets", QT_TRANSLATE_NOOP("Charts", "Offsets"), SheetParts::offsets,
              tabulateSnapshot<offsetsCsv>},
    ChartKind{"lag", QT_TRANSLATE_NOOP("Charts", "Lag"), SheetParts::lag, tabulateSnapshot<lagCsv>},
    ChartKind{"protocol", QT_TRANSLATE_NOOP("Charts", "Requests"), ProtocolParts::sequence, tabulateTrace,
              ChartKind::Replay::Trace},
    ChartKind{"pipeline", QT_TRANSLATE_NOOP("Charts", "Fetch pipeline"), ProtocolParts::pipeline,
              tabulateCluster<pipelineCsv>, ChartKind::Replay::None, true},
    ChartKind{"replicas", QT_TRANSLATE_NOOP("Charts", "Replicas"), ClusterParts::replicas,
              tabulateCluster<replicasCsv>},
    ChartKind{"failover", QT_TRANSLATE_NOOP("Charts", "Failover timeline"), ClusterParts::failover,
              tabulateCluster<failoverCsv>},
    ChartKind{"log", QT_TRANSLATE_NOOP("Charts", "Log"), ClusterParts::log, tabulateCluster<logCsv>,
              ChartKind::Replay::None, true},
    ChartKind{"data-path", QT_TRANSLATE_NOOP("Charts", "Data path"), ClusterParts::dataPath,
              tabulateCluster<dataPathCsv>, ChartKind::Replay::None, true},
    ChartKind{"throughput", QT_TRANSLATE_NOOP("Charts", "Throughput"), ClusterParts::throughput,
              tabulateCluster<throughputCsv>, ChartKind::Replay::None, true},
};

} // namespace

std::span<const ChartKind> Charts::kinds() {
    return kKinds;
}

QStringList Charts::names() {
    QStringList names;
    for (const ChartKind& kind : kKinds) {
        names << kind.name;
    }
    return names;
}

const ChartKind* Charts::find(const QString& name) {
    for (const ChartKind& kind : kKinds) {
        if (name.compare(kind.name, Qt::CaseInsensitive) == 0) {
            return &kind;
        }
    }
    return nullptr;
}

bool Charts::isComplete(const ChartKind& kind, const ChartData& data) {
    return (kind.replay != ChartKind::Replay::Comparison || data.comparison) &&
           (kind.replay != ChartKind::Replay::Trace || data.trace);
}

void Charts::complete(const ChartKind& kind, ChartData& data, const Progress& progress) {
    if (isComplete(kind, data)) {
        return;
    }
    const Snapshot& snapshot = *data.snapshot;
    const std::size_t group = data.onlyGroup.value_or(0);
    if (kind.replay == ChartKind::Replay::Comparison) {
        const Lineup lineup(*snapshot.scenario, data.variation, group);
        data.comparison = std::make_shared<const Comparison>(compare(lineup, snapshot.now, progress));
        return;
    }
    TraceRequest request = data.traceRequest;
    request.to = std::min(request.to, snapshot.now);
    if (request.nodes.empty()) {
        request.nodes = usualLifelines(snapshot, snapshot.groups.empty() ? nullptr : &snapshot.groups[group]);
    }
    data.trace = traceOf(*snapshot.scenario, request, progress);
}

Chart Charts::make(const ChartKind& kind, const ChartData& data) {
    return {filled("%1 %2", kind.name, data.snapshot->scenario->title), sheet(kind, data), [&kind, data] {
                return kind.tabulate(data);
            }};
}

Sheet Charts::sheet(const ChartKind& kind, const ChartData& data) {
    Sheet sheet;
    if (!kind.needsGroup()) {
        sheet.add(std::get<ChartKind::DrawCluster>(kind.draw)(data));
        return sheet;
    }
    // A comparison leaves out the groups that only real clients have.
    const std::size_t groups = kind.replay == ChartKind::Replay::Comparison ? data.comparison->groups.size()
                                                                            : data.snapshot->groups.size();
    const std::size_t first = data.onlyGroup.value_or(0);
    const std::size_t end = data.onlyGroup ? first + 1 : std::min(groups, kMaxGroupsOnSheet);
    for (std::size_t group = first; group < end; ++group) {
        Sheet::Part part = std::get<ChartKind::DrawGroup>(kind.draw)(data, group);
        if (!data.onlyGroup && group + 1 == end && end < groups) {
            part.legend.push_back(
                {LegendEntry::Symbol::None, filled(tr("%1 more groups are not shown."), groups - end)});
        }
        sheet.add(std::move(part));
    }
    return sheet;
}

QString Charts::suffixOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!suffixes().contains(suffix)) {
        throw InputError({.cause = tr("the name must end in .svg, .pdf, .png or .csv")}, path);
    }
    return suffix;
}

void Chart::save(const QString& path) const {
    const QString suffix = Charts::suffixOf(path);
    if (suffix == "csv") {
        Files::write(path, tabulate());
    } else if (suffix == "svg") {
        Files::write(path, toSvg(sheet));
    } else if (suffix == "pdf") {
        Files::write(path, toPdf(sheet));
    } else {
        Files::write(path, toPng(sheet));
    }
}

} // namespace lab
