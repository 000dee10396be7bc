#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/stage_boxes.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the stages that records pass in the snapshot's watched consumer, from left to right.
class PipelineDiagram {
    Q_DECLARE_TR_FUNCTIONS(PipelineDiagram)

public:
    static qreal heightFor(qreal width) { return StageBoxes::heightFor(rowsAt(width)); }

    static void paint(Canvas& canvas, const Snapshot& snapshot, QRectF area);

private:
    static std::size_t rowsAt(qreal width) { return width < 1100 ? 2 : 1; }
    static QString whyEmpty(const Snapshot& snapshot);
};

} // namespace lab
