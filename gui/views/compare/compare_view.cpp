#include "gui/views/compare/compare_view.h"

#include "gui/theme/theme.h"
#include "gui/views/compare/compare_diagram.h"
#include "gui/views/compare/whole_run_diagram.h"
#include "models/compare/comparison_report.h"
#include "models/compare/verdict.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr std::size_t kMostTileLines = 3;
constexpr qreal kCompareTitleHeight = 28;
constexpr qreal kCompareLegendHeight = 20;

/// Room for two lines, or four in large type. The height is fixed, or the rows would jump as the verdict
/// changes during a run.
qreal verdictHeight() {
    return theme::isLargeType() ? 76 : 46;
}

qreal heightAroundRows() {
    return kCompareTitleHeight + verdictHeight() + kCompareLegendHeight;
}

} // namespace

CompareView::CompareView() {
    setAccessibleName(tr("Comparison"));
}

void CompareView::setComparison(std::shared_ptr<const Comparison> comparison, const QString& message) {
    comparison_ = std::move(comparison);
    message_ = message;
    setAccessibleDescription(group() != nullptr ? verdict() : message);
    refresh();
}

void CompareView::setLagMeasure(std::optional<LagMeasure> measure) {
    lagMeasure_ = measure;
    setComparison(comparison_, message_);
}

QString CompareView::verdict() const {
    return lagMeasure_ ? Verdict::ofWholeRun(*comparison_, *group()) : Verdict::of(*comparison_, *group());
}

QSizeF CompareView::usualSize(qreal width) const {
    // The window rather shrinks the diagram than leave out columns.
    const qreal leastWidth = theme::isLargeType() ? kNarrowWidth : 1150;
    const qreal rows =
        lagMeasure_ ? WholeRunDiagram(*comparison_, *group(), *lagMeasure_).leastHeight()
                    : CompareDiagram(*comparison_, *group(), std::max(width, leastWidth), kMostTileLines)
                          .leastHeight();
    return {leastWidth, heightAroundRows() + rows};
}

QSizeF CompareView::arrange(QSizeF room) {
    if (lagMeasure_) {
        size_ = {room.width(), std::max(room.height(), usualSize(room.width()).height())};
        return size_;
    }
    const CompareDiagram diagram(*comparison_, *group(), room.width(), kMostTileLines);
    size_ = {room.width(), heightAroundRows() + std::clamp(room.height() - heightAroundRows(),
                                                           diagram.leastHeight(), diagram.fullHeight())};
    return size_;
}

void CompareView::paintDiagram(Canvas& canvas) const {
    QRectF area(QPointF(), size_);
    QRectF top = takeTop(area, kCompareTitleHeight);
    takeLeft(top, canvas.text(top,
                              lagMeasure_ ? Verdict::titleOfWholeRun(*comparison_)
                                          : Verdict::title(*comparison_, *group()),
                              {.size = 18, .weight = QFont::DemiBold}) +
                      20);
    canvas.textIfItFits(top, {comparison_->fairness},
                        {.size = 13, .color = theme::muted(), .align = Qt::AlignRight});

    const QString verdict = this->verdict();
    TextStyle style{.size = 16};
    while (style.size > 11 && style.heightOf(verdict, area.width()) > verdictHeight() - 4) {
        --style.size;
    }
    canvas.paragraph(takeTop(area, verdictHeight()).adjusted(0, 2, 0, 0), verdict, style);
    const QRectF legend = takeBottom(area, kCompareLegendHeight).adjusted(0, 3, 0, 0);
    if (lagMeasure_) {
        canvas.textIfItFits(
            legend,
            {ComparisonReport::keyOfWholeRun(), tr("Point at the table to learn what its columns mean.")},
            {.size = 13, .color = theme::muted()});
        WholeRunDiagram(*comparison_, *group(), *lagMeasure_).paint(canvas, area);
        return;
    }
    paintLegend(canvas, legend);
    CompareDiagram(*comparison_, *group(), size_.width(), kMostTileLines).paint(canvas, area);
}

QString CompareView::toolTipAt(QPointF /*point*/) const {
    if (lagMeasure_) {
        return ComparisonReport::keyOfWholeRun();
    }
    return Words::sentences(CompareDiagram(*comparison_, *group(), size_.width(), kMostTileLines).key(),
                            tr("An outlined partition was taken from a member that is still there."));
}

QString CompareView::emptyMessage() const {
    if (focus().group == nullptr) {
        return messageIfNoGroup();
    }
    return group() != nullptr   ? QString()
           : message_.isEmpty() ? tr("Running the scenario once for each row…")
                                : message_;
}

const GroupComparison* CompareView::group() const {
    if (!comparison_ || focus().group == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(comparison_->groups, focus().group->id, &GroupComparison::group);
    return found != comparison_->groups.end() ? &*found : nullptr;
}

/// Gives the consumers' full names if some are too long for a tile and the group is small enough. Otherwise
/// it explains the columns of numbers.
void CompareView::paintLegend(Canvas& canvas, QRectF area) const {

    constexpr std::size_t kMostNamed = 12;
    const TextStyle style{.size = 13, .color = theme::muted()};
    const std::vector<std::string>& names = group()->consumers;
    if (names.size() > kMostNamed || std::ranges::all_of(names, [](const std::string& name) {
            return std::ssize(name) <= OwnerTiles::kLongestInTile;
        })) {
        canvas.textIfItFits(area,
                            {CompareDiagram(*comparison_, *group(), size_.width(), kMostTileLines).key(),
                             tr("Point at the table to learn what its columns mean.")},
                            style);
        return;
    }
    const qreal share = area.width() / static_cast<qreal>(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        canvas.box(takeLeft(area, 18).adjusted(0, 2, -5, -2),
                   theme::consumerColor(group()->firstColor + index), 3);
        takeLeft(area,
                 canvas.text(QRectF(area.topLeft(), QSizeF(share - 30, area.height())), toText(names[index]),
                             {.size = 13, .color = theme::muted(), .elide = Qt::ElideMiddle}) +
                     12);
    }
}

} // namespace lab
