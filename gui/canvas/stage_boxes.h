#pragma once

#include "gui/canvas/canvas.h"
#include "models/features/protocol/pipeline_stages.h"

#include <span>

namespace lab {

/// Draws the stages of a pipeline as boxes with arrows between them, from left to right and row by row.
class StageBoxes {
public:
    static qreal heightFor(std::size_t rows) {
        return (static_cast<qreal>(rows) * (kRowHeight + kFoldHeight)) - kFoldHeight;
    }

    /// The stages that are at work have the colour.
    static void paint(Canvas& canvas, QRectF area, std::span<const PipelineStage> stages, std::size_t rows,
                      QColor color);

private:
    static constexpr qreal kRowHeight = 112;
    static constexpr qreal kFoldHeight = 24;
};

} // namespace lab
