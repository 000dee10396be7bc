#include "gui/views/diagram_view.h"

#include <QEvent>
#include <QScrollArea>

#include <utility>

namespace lab {

namespace {

constexpr QMargins kMargins(18, 8, 18, 4);
constexpr int kSmallestZoomPercent = 80;
constexpr int kLargestZoomPercent = 200;
/// A diagram grows only while it keeps at least this width in its own units.
constexpr qreal kComfortableWidth = 900;

} // namespace

QScrollArea* DiagramView::inScrollArea() {
    scrollArea_ = new QScrollArea;
    scrollArea_->setWidget(this);
    scrollArea_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollArea_->setFocusPolicy(Qt::NoFocus);
    scrollArea_->installEventFilter(this);
    return scrollArea_;
}

void DiagramView::display(const GroupFocus& focus) {
    focus_ = focus;
    refresh();
}

QPointF DiagramView::toDiagram(QPointF pixel) const {
    return (pixel - QPointF(kMargins.left(), kMargins.top())) / zoom_;
}

QRect DiagramView::toPixels(const QRectF& area) const {
    return QRectF(area.topLeft() * zoom_, area.size() * zoom_)
        .toRect()
        .translated(kMargins.left(), kMargins.top());
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter);
    if (focus_.group != nullptr) {
        painter.translate(kMargins.left(), kMargins.top());
        painter.scale(zoom_, zoom_);
        paintDiagram(canvas);
    } else if (focus_.snapshot) {
        canvas.text(rect(), tr("There is no consumer group. Add one on the Setup tab."),
                    {.size = 17, .color = theme::kMuted, .align = Qt::AlignHCenter});
    }
}

void DiagramView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool DiagramView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refresh();
    }
    return QWidget::eventFilter(watched, event);
}

void DiagramView::refresh() {
    if (!isVisible()) {
        return;
    }
    // The scroll bar lies in the right margin, so that its coming and going changes nothing.
    const QSize window = scrollArea_->size();
    const QSize room = window.shrunkBy(kMargins);
    int height = window.height();
    if (const GroupView* group = focus_.group) {
        const std::tuple basis(room, group->consumers.size(), group->partitions.size());
        if (std::exchange(zoomBasis_, basis) != basis) {
            zoom_ = largestZoomThatFits(room);
        }
        height = std::max(height,
                          qRound(arrange(QSizeF(room) / zoom_) * zoom_) + kMargins.top() + kMargins.bottom());
    } else {
        onNoGroup();
    }
    resize(window.width(), height);
    update();
}

qreal DiagramView::largestZoomThatFits(QSizeF pixels) const {
    for (int percent = kLargestZoomPercent; percent >= kSmallestZoomPercent; percent -= 5) {
        const qreal zoom = percent / 100.0;
        const QSizeF room = pixels / zoom;
        if ((percent <= 100 || room.width() >= kComfortableWidth) &&
            usualHeight(room.width()) <= room.height()) {
            return zoom;
        }
    }
    // It must scroll in any case, so it may as well be easy to read.
    return 1;
}

} // namespace lab
