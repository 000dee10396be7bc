#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/tile_hashes.h"

#include <functional>

namespace lab {

/// A widget's picture, of which it paints only what has changed. While a run plays, that is very little.
class LivePicture {
public:
    using Draw = std::function<void(Canvas& canvas)>;

    LivePicture(QWidget& widget, Draw draw) : widget_(widget), draw_(std::move(draw)) {}

    void setHighlights(QStringList names) { highlights_ = std::move(names); }
    /// In the place of QWidget::update().
    void update() const;
    /// For the widget's paint event.
    void paint(const QRegion& exposed);

private:
    TileHashes draw(QPaintDevice& device, const QRegion& exposed) const;

    QWidget& widget_;
    Draw draw_;
    QStringList highlights_;
    TileHashes onScreen_;
};

} // namespace lab
