#include "gui/chart/chart.h"

#include "gui/chart/page_formats.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/scenario/scenario_file.h"
#include "models/story/narration.h"
#include "models/text/language.h"
#include "models/text/words.h"

#include <QFileInfo>

namespace lab {

namespace {

/// More groups would make a picture too tall to open. The CSV has them all.
constexpr std::size_t kMaxGroupsOnPage = 8;

} // namespace

QString ChartKind::narrate(const GroupFocus& focus, bool isInSlowMotion) const {
    if (subject == Subject::Transactions) {
        return Narration::ofTransactions(focus);
    }
    return isAboutCluster(focus) ? Narration::ofCluster(*focus.snapshot)
                                 : Narration::of(*focus.snapshot, *focus.group, isInSlowMotion);
}

Chart Charts::make(const ChartKind& kind, const ChartData& data) {
    return {filled("%1 %2", kind.type->name, ScenarioFile::titleOf(*data.snapshot->scenario)),
            data.isWidescreen ? widescreenPage(kind, data)
                              : page(kind, data, ExportPage::kWidth, std::nullopt),
            [&kind, data] {
                const InEnglish forPrograms;
                return kind.tabulate(data);
            }};
}

ExportPage::Part Charts::part(const ChartKind& kind, const ChartData& data, FigureRoom room) {
    return kind.needsGroup()
               ? std::get<ChartKind::DrawGroup>(kind.draw)(data, data.onlyGroup.value_or(0), room)
               : std::get<ChartKind::DrawCluster>(kind.draw)(data, room);
}

/// A chart that is too tall is laid out on ever wider pages, so that it still fills the width when it is
/// scaled down.
ExportPage Charts::widescreenPage(const ChartKind& kind, const ChartData& data) {
    constexpr qreal kWidestPage = 3 * ExportPage::kWidth;
    constexpr qreal kLowestFigure = 160;
    qreal width = ExportPage::kWidth;
    while (true) {
        const qreal figureHeight = page(kind, data, width, std::nullopt).heightForEachFigure();
        ExportPage fitted = page(kind, data, width, std::max(figureHeight, kLowestFigure));
        if (fitted.spareHeight() > -1 || width > kWidestPage) {
            fitted.makeWidescreen();
            return fitted;
        }
        width *= 1.1;
    }
}

ExportPage Charts::page(const ChartKind& kind, const ChartData& data, qreal width,
                        std::optional<qreal> figureHeight) {
    ExportPage page(data.highlights, width);
    const FigureRoom room{page.contentWidth(), figureHeight};
    if (!kind.needsGroup()) {
        page.add(part(kind, data, room));
        return page;
    }
    // A comparison leaves out the groups that only real clients have.
    const std::size_t groups = kind.type->replay == ViewType::Replay::Comparison
                                   ? data.comparison->groups.size()
                                   : data.snapshot->groups.size();
    const std::size_t first = data.onlyGroup.value_or(0);
    const std::size_t end = data.onlyGroup ? first + 1 : std::min(groups, kMaxGroupsOnPage);
    for (std::size_t group = first; group < end; ++group) {
        ExportPage::Part part = std::get<ChartKind::DrawGroup>(kind.draw)(data, group, room);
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
