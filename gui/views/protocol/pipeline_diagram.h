#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the stages that records pass in the snapshot's watched consumer, from left to right.
class PipelineDiagram {
    Q_DECLARE_TR_FUNCTIONS(PipelineDiagram)

public:
    static qreal heightFor(qreal width) {
        return isFolded(width) ? (2 * kRowHeight) + kFoldHeight : kRowHeight;
    }

    static void paint(Canvas& canvas, const Snapshot& snapshot, QRectF area);

private:
    static constexpr qreal kRowHeight = 112;
    static constexpr qreal kFoldHeight = 24;

    /// Whether the stages are split over two rows.
    static bool isFolded(qreal width) { return width < 1100; }
    static QString whyEmpty(const Snapshot& snapshot);
};

} // namespace lab
