#include "gui/chart/chart.h"

#include "gui/chart/cluster_parts.h"
#include "gui/chart/page_formats.h"
#include "gui/chart/sheet_parts.h"
#include "gui/views/compare/compare_chart.h"
#include "gui/views/protocol/protocol_charts.h"
#include "models/compare/comparison_report.h"
#include "models/features/protocol/lifelines.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"
#include "models/view/chart_tables.h"
#include "models/view/cluster_tables.h"

#include <QFileInfo>

#include <array>

namespace lab {

namespace {

/// More would make a picture too tall to open. The CSV has them all.
constexpr std::size_t kMaxGroupsOnPage = 8;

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
    ChartKind{.name = "assignment",
              .label = QT_TRANSLATE_NOOP("Charts", "Assignment"),
              .draw = SheetParts::assignment,
              .tabulate = tabulateSnapshot<assignmentCsv>},
    ChartKind{.name = "compare",
              .label = QT_TRANSLATE_NOOP("Charts", "Comparison"),
              .draw = CompareChart::comparison,
              .tabulate = tabulateComparison,
              .replay = ChartKind::Replay::Comparison},
    ChartKind{.name = "timeline",
              .label = QT_TRANSLATE_NOOP("Charts", "Timeline"),
              .draw = SheetParts::timeline,
              .tabulate = tabulateSnapshot<timelineCsv>,
              .subject = ChartKind::Subject::Time},
    ChartKind{.name = "offsets",
              .label = QT_TRANSLATE_NOOP("Charts", "Offsets"),
              .draw = SheetParts::offsets,
              .tabulate = tabulateSnapshot<offsetsCsv>},
    ChartKind{.name = "lag",
              .label = QT_TRANSLATE_NOOP("Charts", "Lag"),
              .draw = SheetParts::lag,
              .tabulate = tabulateSnapshot<lagCsv>,
              .subject = ChartKind::Subject::Time},
    ChartKind{.name = "protocol",
              .label = QT_TRANSLATE_NOOP("Charts", "Requests"),
              .draw = ProtocolCharts::sequence,
              .tabulate = tabulateTrace,
              .replay = ChartKind::Replay::Trace},
    ChartKind{.name = "pipeline",
              .label = QT_TRANSLATE_NOOP("Charts", "Fetch pipeline"),
              .draw = ProtocolCharts::pipeline,
              .tabulate = tabulateCluster<pipelineCsv>,
              .showsInternals = true},
    ChartKind{.name = "replicas",
              .label = QT_TRANSLATE_NOOP("Charts", "Replicas"),
              .draw = ClusterParts::replicas,
              .tabulate = tabulateCluster<replicasCsv>,
              .subject = ChartKind::Subject::Cluster},
    ChartKind{.name = "failover",
              .label = QT_TRANSLATE_NOOP("Charts", "Failover timeline"),
              .draw = ClusterParts::failover,
              .tabulate = tabulateCluster<failoverCsv>,
              .subject = ChartKind::Subject::Time},
    ChartKind{.name = "log",
              .label = QT_TRANSLATE_NOOP("Charts", "Log"),
              .draw = ClusterParts::log,
              .tabulate = tabulateCluster<logCsv>,
              .subject = ChartKind::Subject::Cluster,
              .showsInternals = true},
    ChartKind{.name = "data-path",
              .label = QT_TRANSLATE_NOOP("Charts", "Data path"),
              .draw = ClusterParts::dataPath,
              .tabulate = tabulateCluster<dataPathCsv>,
              .subject = ChartKind::Subject::Cluster,
              .showsInternals = true},
    ChartKind{.name = "throughput",
              .label = QT_TRANSLATE_NOOP("Charts", "Throughput"),
              .draw = ClusterParts::throughput,
              .tabulate = tabulateCluster<throughputCsv>,
              .showsInternals = true},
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
    if (kind.replay == ChartKind::Replay::Comparison) {
        data.addComparison(progress);
    } else {
        data.addTrace(progress);
    }
}

Chart Charts::make(const ChartKind& kind, const ChartData& data) {
    return {filled("%1 %2", kind.name, ScenarioFile::titleOf(*data.snapshot->scenario)), page(kind, data),
            [&kind, data] {
                return kind.tabulate(data);
            }};
}

ExportPage::Part Charts::part(const ChartKind& kind, const ChartData& data, FigureRoom room) {
    return kind.needsGroup()
               ? std::get<ChartKind::DrawGroup>(kind.draw)(data, data.onlyGroup.value_or(0), room)
               : std::get<ChartKind::DrawCluster>(kind.draw)(data, room);
}

ExportPage Charts::page(const ChartKind& kind, const ChartData& data) {
    ExportPage page(data.highlights);
    if (!kind.needsGroup()) {
        page.add(part(kind, data, {ExportPage::kContentWidth}));
        return page;
    }
    // A comparison leaves out the groups that only real clients have.
    const std::size_t groups = kind.replay == ChartKind::Replay::Comparison ? data.comparison->groups.size()
                                                                            : data.snapshot->groups.size();
    const std::size_t first = data.onlyGroup.value_or(0);
    const std::size_t end = data.onlyGroup ? first + 1 : std::min(groups, kMaxGroupsOnPage);
    for (std::size_t group = first; group < end; ++group) {
        ExportPage::Part part =
            std::get<ChartKind::DrawGroup>(kind.draw)(data, group, {ExportPage::kContentWidth});
        if (!data.onlyGroup && group + 1 == end && end < groups) {
            part.legend.push_back(
                {LegendEntry::Symbol::None, filled(tr("%1 more groups are not shown."), groups - end)});
        }
        page.add(std::move(part));
    }
    return page;
}

QString Charts::suffixOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!suffixes().contains(suffix)) {
        throw InputError({.cause = tr("the name must end in .svg, .pdf, .png or .csv")}, path);
    }
    return suffix;
}

QByteArray Chart::bytesFor(const QString& path) const {
    const QString suffix = Charts::suffixOf(path);
    if (suffix == "csv") {
        return tabulate();
    }
    if (suffix == "svg") {
        return toSvg(page);
    }
    return suffix == "pdf" ? toPdf(page) : toPng(page);
}

void Chart::save(const QString& path) const {
    Files::write(path, bytesFor(path));
}

} // namespace lab
