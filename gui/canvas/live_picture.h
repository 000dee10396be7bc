#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/tile_hashes.h"

#include <functional>

namespace lab {

/// Paints a widget, but only the parts that have changed since the last paint. While a run plays, little
/// changes from one frame to the next.
class LivePicture {
public:
    using Draw = std::function<void(Canvas& canvas)>;

    LivePicture(QWidget& widget, Draw draw) : widget_(widget), draw_(std::move(draw)) {}

    void setHighlights(QStringList names) { highlights_ = std::move(names); }
    const QStringList& highlights() const { return highlights_; }
    QRect highlightedArea() const;
    /// Call this instead of QWidget::update(). It schedules a repaint of only the changed parts.
    void update() const;
    /// Call this from the widget's paint event.
    void paint(const QRegion& exposed);

private:
    TileHashes draw(QPaintDevice& device, const QRegion& exposed) const;

    QWidget& widget_;
    Draw draw_;
    QStringList highlights_;
    TileHashes onScreen_;
};

} // namespace lab
