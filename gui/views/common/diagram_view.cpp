#include "gui/views/common/diagram_view.h"

#include "gui/theme/widgets.h"

#include <QEvent>
#include <QHelpEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolTip>
#include <QtMath>

#include <utility>

namespace lab {

namespace {

constexpr QMargins kMargins(14, 8, 14, 4);
constexpr int kSmallestZoomPercent = 75;
constexpr int kLargestZoomPercent = 200;
/// A diagram grows only while it keeps at least this width in its own units.
constexpr qreal kComfortableWidth = 900;

TextStyle emptyMessageStyle() {
    return {.size = theme::kLargeType, .color = theme::muted(), .align = Qt::AlignHCenter};
}

} // namespace

QScrollArea* DiagramView::inScrollArea() {
    scrollArea_ = new QScrollArea;
    scrollArea_->setWidget(this);

    scrollArea_->setFocusPolicy(Qt::NoFocus);
    scrollArea_->installEventFilter(this);
    return scrollArea_;
}

void DiagramView::display(const GroupFocus& focus) {
    focus_ = focus;
    refresh();
}

void DiagramView::highlight(const QStringList& names) {
    picture_.setHighlights(names);
    scrollToHighlights();
    update();
}

int DiagramView::leastHeight() const {
    if (!hasDiagram()) {
        return 0;
    }
    const qreal width = scrollArea_->size().shrunkBy(kMargins).width() / theme::enlargement();
    return qCeil(usualSize(width).height() * theme::enlargement()) + kMargins.top() + kMargins.bottom();
}

QString DiagramView::messageIfNoGroup() const {
    if (focus_.group != nullptr) {
        return {};
    }
    return focus_.snapshot->can.act ? tr("There is no consumer group. Add one on the Setup tab.")
                                    : tr("No consumer group can be seen in this cluster.");
}

QPointF DiagramView::toDiagram(QPointF pixel) const {
    return (pixel - QPointF(kMargins.left(), kMargins.top())) / zoom_;
}

QRect DiagramView::toPixels(const QRectF& area) const {
    return QRectF(area.topLeft() * zoom_, area.size() * zoom_)
        .toRect()
        .translated(kMargins.left(), kMargins.top());
}

bool DiagramView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !hasDiagram()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(toDiagram(help->pos()))), this);
    return true;
}

void DiagramView::paintEvent(QPaintEvent* event) {
    picture_.paint(event->region());
}

void DiagramView::draw(Canvas& canvas) const {
    if (hasDiagram()) {
        canvas.painter().translate(kMargins.left(), kMargins.top());
        canvas.painter().scale(zoom_, zoom_);
        paintDiagram(canvas);
        canvas.paintHighlights();
    } else if (focus_.snapshot) {
        canvas.paragraph(emptyMessageArea(), emptyMessage(), emptyMessageStyle());
    }
}

QRectF DiagramView::emptyMessageArea() const {
    const QRectF room = scrollArea_->rect().marginsRemoved(kMargins);
    QRectF area(0, 0, room.width(), emptyMessageStyle().heightOf(emptyMessage(), room.width()));
    area.moveCenter(room.center());
    return area;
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
    // The scroll bar lies in the right margin, so the layout is the same with and without it.
    const QSize window = scrollArea_->size();
    const QSize room = window.shrunkBy(kMargins);
    QSize needed;
    if (hasDiagram()) {
        const std::pair basis(room, usualSize(room.width()));
        if (std::exchange(zoomBasis_, basis) != basis) {
            zoom_ = largestZoomThatFits(room);
        }
        needed = (arrange(QSizeF(room) / zoom_) * zoom_).toSize().grownBy(kMargins);
    } else {
        onNoDiagram();
    }
    scrollArea_->setHorizontalScrollBarPolicy(needed.width() > window.width() ? Qt::ScrollBarAsNeeded
                                                                              : Qt::ScrollBarAlwaysOff);
    resize(window.expandedTo(needed));
    scrollToHighlights();
    picture_.update();
}

/// It scrolls once for each step of a lesson, and then leaves the scroll bar to the user.
void DiagramView::scrollToHighlights() {
    const std::pair basis(picture_.highlights(), scrollArea_->height());
    if (!isVisible() || basis.first.isEmpty() || basis == scrollBasis_) {
        return;
    }
    // A comparison has no rows to highlight until its runs are done.
    if (const QRect area = picture_.highlightedArea(); !area.isEmpty()) {
        scrollBasis_ = basis;
        const bool fits = area.height() <= scrollArea_->height();
        scrollArea_->verticalScrollBar()->setValue(
            fits ? area.bottom() + kMargins.bottom() - scrollArea_->height() : 0);
    }
}

qreal DiagramView::largestZoomThatFits(QSizeF pixels) const {
    // In large type a diagram scrolls rather than shrink.
    const int usualPercent = qRound(100 * theme::enlargement());
    const int smallestPercent = theme::isLargeType() ? usualPercent : kSmallestZoomPercent;
    for (int percent = kLargestZoomPercent; percent >= smallestPercent; percent -= 5) {
        const qreal zoom = percent / 100.0;
        const QSizeF room = pixels / zoom;
        const QSizeF usual = usualSize(room.width());
        if ((percent <= usualPercent || room.width() >= kComfortableWidth) &&
            usual.boundedTo(room) == usual) {
            return zoom;
        }
    }
    // The diagram fits at no zoom and must scroll anyway, so make it as easy to read as its width allows.
    return std::clamp(pixels.width() / std::max(usualSize(pixels.width()).width(), 1.0),
                      smallestPercent / 100.0, usualPercent / 100.0);
}

} // namespace lab
