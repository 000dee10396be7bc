#pragma once

#include "gui/charts/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the stages that records pass in the snapshot's watched consumer, from left to right.
class PipelineDiagram {
    Q_DECLARE_TR_FUNCTIONS(PipelineDiagram)

public:
    static constexpr qreal kHeight = 112;

    static void paint(Canvas& canvas, const Snapshot& snapshot, QRectF area);
};

} // namespace lab
