#include "gui/views/assignment/overview_view.h"

#include "gui/theme/theme.h"

#include <QContextMenuEvent>
#include <QPushButton>

namespace lab {

OverviewView::OverviewView()
    : zoomOut_(makeZoomButton("−", tr("Zoom out"), -1)), zoomIn_(makeZoomButton("+", tr("Zoom in"), 1)) {
    setAccessibleName(tr("Overview of the group"));
}

void OverviewView::setSelectedConsumer(const std::string& name) {
    selected_ = name;
    update();
}

void OverviewView::resetDetail() {
    detail_.reset();
}

QSizeF OverviewView::usualSize(qreal /*width*/) const {
    return {1000, 340};
}

QSizeF OverviewView::arrange(QSizeF room) {
    diagram_.emplace(focus(), room, detail_);
    QRectF corner(room.width() - OverviewDiagram::kButtonsWidth, 37, OverviewDiagram::kButtonsWidth, 26);
    zoomIn_->setGeometry(toPixels(takeRight(corner, 34)));
    zoomOut_->setGeometry(toPixels(takeRight(corner, 38).adjusted(0, 0, -4, 0)));
    zoomIn_->setEnabled(diagram_->detail() != OverviewDiagram::Detail::Cards);
    zoomOut_->setEnabled(diagram_->detail() != OverviewDiagram::Detail::Dots);
    return {0, diagram_->height()};
}

void OverviewView::paintDiagram(Canvas& canvas) const {
    const QRect visible = visibleRegion().boundingRect();
    diagram_->paint(canvas, QRectF(toDiagram(visible.topLeft()), toDiagram(visible.bottomRight())));
    if (const QRectF tile = diagram_->tileOf(selected_); !tile.isEmpty()) {
        canvas.outline(tile, theme::ink(), 3, 2);
    }
}

void OverviewView::mousePressEvent(QMouseEvent* event) {
    if (const ConsumerView* consumer =
            diagram_ ? diagram_->consumerAt(toDiagram(event->position())) : nullptr) {
        emit consumerSelected(consumer->spec.name);
    }
}

void OverviewView::contextMenuEvent(QContextMenuEvent* event) {
    if (const ConsumerView* consumer = diagram_ ? diagram_->consumerAt(toDiagram(event->pos())) : nullptr) {
        emit menuRequested(consumer->spec.name, event->globalPos());
    }
}

void OverviewView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() == Qt::ControlModifier && event->angleDelta().y() != 0) {
        changeDetail(event->angleDelta().y() > 0 ? 1 : -1);
    } else {
        event->ignore();
    }
}

QPushButton* OverviewView::makeZoomButton(const QString& text, const QString& name, int step) {
    auto* button = new QPushButton(text, this);
    button->setProperty("role", "card");
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(name);
    button->setToolTip(tr("%1 (Ctrl+wheel)").arg(name));
    connect(button, &QPushButton::clicked, this, [this, step] { changeDetail(step); });
    return button;
}

void OverviewView::changeDetail(int step) {
    if (diagram_) {
        const int finest = static_cast<int>(OverviewDiagram::Detail::Cards);
        detail_ = static_cast<OverviewDiagram::Detail>(
            std::clamp(static_cast<int>(diagram_->detail()) + step, 0, finest));
        refresh();
    }
}

} // namespace lab
