#include "gui/charts/pipeline_diagram.h"

#include "gui/charts/card.h"
#include "gui/theme/theme.h"
#include "models/story/pipeline_stages.h"

#include <QPen>

namespace lab {

namespace {

constexpr qreal kStageGap = 14;

void paintStage(Canvas& canvas, QRectF box, const PipelineStage& stage, QColor color) {
    canvas.box(box, stage.isBusy ? theme::paled(color, 0.88) : theme::kPaper, Card::kRadius);
    canvas.outline(box, stage.isBusy ? color : theme::kRule, Card::kRadius, stage.isBusy ? 2 : 1);
    box.adjust(7, 5, -5, -5);
    const auto write = [&](qreal height, const QString& text, const TextStyle& style) {
        canvas.text(takeTop(box, height), text, style.fittedTo(text, box.width(), 9));
    };
    write(20, stage.title, {.weight = QFont::DemiBold});
    write(25, stage.figure, {.size = 18, .weight = QFont::DemiBold});
    write(19, stage.detail, {.size = 13, .color = theme::kMuted});
    canvas.line(box.topLeft() + QPointF(0, 1), box.topRight() + QPointF(0, 1), QPen(theme::kRule));
    takeTop(box, 3);
    write(17, stage.setting, {.size = 12, .weight = QFont::Medium});
    write(16, stage.value, {.size = 12, .color = theme::kMuted});
}

} // namespace

void PipelineDiagram::paint(Canvas& canvas, const Snapshot& snapshot, QRectF area) {
    if (!snapshot.pipeline) {
        canvas.box(area, theme::kDesk, Card::kRadius);
        canvas.text(area,
                    snapshot.isPipelineHidden
                        ? tr("A real consumer keeps its buffer and its poll loop to itself.")
                        : tr("The consumer is not running, so it fetches nothing."),
                    {.size = 16, .color = theme::kMuted, .align = Qt::AlignHCenter});
        return;
    }
    QColor color;
    for (const GroupView& group : snapshot.groups) {
        if (const std::optional<ConsumerIndex> index = group.indexOfConsumer(snapshot.pipeline->consumer)) {
            color = theme::consumerColor(*index);
        }
    }
    const std::vector<PipelineStage> stages = PipelineStages::of(snapshot);
    const qreal width = ((area.width() + kStageGap) / static_cast<qreal>(stages.size())) - kStageGap;
    for (const PipelineStage& stage : stages) {
        paintStage(canvas, takeLeft(area, width).adjusted(1, 1, -1, -1), stage, color);
        const QRectF gap = takeLeft(area, kStageGap);
        if (&stage != &stages.back()) {
            canvas.arrow({gap.left(), gap.center().y()}, {gap.right() - 1, gap.center().y()},
                         QPen(theme::kFaint, 1.2));
        }
    }
}

} // namespace lab
