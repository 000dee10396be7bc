#include "gui/views/protocol/pipeline_diagram.h"

#include "gui/canvas/card.h"
#include "gui/theme/theme.h"
#include "models/features/protocol/pipeline_stages.h"
#include "models/text/words.h"

#include <QPen>

namespace lab {

QString PipelineDiagram::whyEmpty(const Snapshot& snapshot) {
    if (!snapshot.watchedConsumer) {
        return tr("This run has no consumer.");
    }
    if (snapshot.isPipelineHidden) {
        return tr("A real consumer keeps its buffer and its poll loop to itself.");
    }
    return filled(tr("%1 is not running, so it fetches nothing."),
                  snapshot.names->nodes[*snapshot.watchedConsumer]);
}

void PipelineDiagram::paint(Canvas& canvas, const Snapshot& snapshot, QRectF area) {
    if (!snapshot.watchedConsumer || !snapshot.pipeline) {
        canvas.box(area, theme::backdrop(), Card::kRadius);
        canvas.text(area, whyEmpty(snapshot),
                    {.size = 16, .color = theme::muted(), .align = Qt::AlignHCenter});
        return;
    }
    QColor color;
    for (const GroupView& group : snapshot.groups) {
        if (const std::optional<ConsumerIndex> index = group.indexOfConsumer(*snapshot.watchedConsumer)) {
            color = theme::consumerColor(group.colorOf(*index));
        }
    }
    StageBoxes::paint(canvas, area, PipelineStages::of(snapshot), rowsAt(area.width()), color);
}

} // namespace lab
