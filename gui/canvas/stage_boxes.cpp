#include "gui/canvas/stage_boxes.h"

#include "gui/canvas/card.h"

namespace lab {

namespace {

constexpr qreal kStageGap = 12;

void paintStage(Canvas& canvas, QRectF box, const PipelineStage& stage, QColor color) {
    canvas.box(box, stage.isBusy ? theme::paled(color, 0.88) : theme::paper(), Card::kRadius);
    canvas.outline(box, stage.isBusy ? color : theme::rule(), Card::kRadius, stage.isBusy ? 2 : 1);
    canvas.mark(stage.setting, box);
    box.adjust(5, 5, -2, -5);
    const auto write = [&](qreal height, const QString& text, const TextStyle& style) {
        canvas.text(takeTop(box, height), text, style.fittedTo(text, box.width(), 9));
    };
    write(20, stage.title, {.weight = QFont::DemiBold});
    write(25, stage.figure, {.size = 18, .weight = QFont::DemiBold});
    write(19, stage.detail, {.size = 13, .color = theme::muted()});
    canvas.line(box.topLeft() + QPointF(0, 1), box.topRight() + QPointF(0, 1), QPen(theme::rule()));
    takeTop(box, 3);
    const TextStyle style{.size = 12, .weight = QFont::Medium};
    if (style.fittedTo(stage.setting, box.width(), 10).widthOf(stage.setting) <= box.width() ||
        stage.value.size() > 4) {
        write(17, stage.setting, style);
        write(16, stage.value, {.size = 12, .color = theme::muted()});
        return;
    }
    // A very long name with a short value goes on in the value's line.
    const qsizetype middle = stage.setting.indexOf('.', stage.setting.size() / 2) + 1;
    write(17, stage.setting.left(middle), style);
    write(16, stage.setting.mid(middle) + "  " + stage.value, style);
}

void paintStages(Canvas& canvas, QRectF row, std::span<const PipelineStage> stages, QColor color) {
    const qreal width = ((row.width() + kStageGap) / static_cast<qreal>(stages.size())) - kStageGap;
    for (const PipelineStage& stage : stages) {
        paintStage(canvas, takeLeft(row, width).adjusted(1, 1, -1, -1), stage, color);
        const QRectF gap = takeLeft(row, kStageGap);
        if (&stage != &stages.back()) {
            canvas.arrow({gap.left(), gap.center().y()}, {gap.right() - 1, gap.center().y()},
                         QPen(theme::faint(), 1.2));
        }
    }
}

/// Draws the arrow from the end of one row to the start of the next.
void paintFold(Canvas& canvas, const QRectF& gap) {
    const QRectF path = gap.adjusted(gap.width() / 8, 0, -gap.width() / 8, 0);
    const qreal y = path.top() + (path.height() / 3);
    const QPen pen(theme::faint(), 1.2);
    canvas.line(path.topRight(), {path.right(), y}, pen);
    canvas.line({path.right(), y}, {path.left(), y}, pen);
    canvas.arrow({path.left(), y}, path.bottomLeft(), pen);
}

} // namespace

void StageBoxes::paint(Canvas& canvas, QRectF area, std::span<const PipelineStage> stages, std::size_t rows,
                       QColor color) {
    const std::size_t perRow = stages.size() / rows;
    for (std::size_t first = 0; first < stages.size(); first += perRow) {
        paintStages(canvas, takeTop(area, kRowHeight), stages.subspan(first, perRow), color);
        if (first + perRow < stages.size()) {
            paintFold(canvas, takeTop(area, kFoldHeight));
        }
    }
}

} // namespace lab
