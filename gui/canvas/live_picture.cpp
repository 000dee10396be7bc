#include "gui/canvas/live_picture.h"

#include <QWidget>

namespace lab {

void LivePicture::update() const {
    if (widget_.isVisible()) {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        widget_.update(draw(nowhere, {}).differenceFrom(onScreen_));
    }
}

QRect LivePicture::highlightedArea() const {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    Canvas canvas(painter, highlights_);
    draw_(canvas);
    return canvas.highlightedArea().toAlignedRect();
}

void LivePicture::paint(const QRegion& exposed) {
    onScreen_.overwrite(draw(widget_, exposed), exposed);
}

TileHashes LivePicture::draw(QPaintDevice& device, const QRegion& exposed) const {
    // Only the visible part is hashed, as a view may be far taller than the window.
    TileHashes tileHashes(widget_.visibleRegion().boundingRect());
    QPainter painter(&device);
    Canvas canvas(painter, highlights_);
    canvas.paintOnly(exposed, tileHashes);
    draw_(canvas);
    return tileHashes;
}

} // namespace lab
