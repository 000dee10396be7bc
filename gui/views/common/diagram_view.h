#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/live_picture.h"
#include "gui/views/common/view_page.h"
#include "models/run/snapshot.h"

#include <QWidget>

#include <utility>

class QScrollArea;

namespace lab {

/// A widget that draws a diagram as large as its scroll area allows.
class DiagramView : public QWidget, public ViewPage {
    Q_OBJECT

public:
    /// The scroll area owns the view.
    QScrollArea* inScrollArea();

    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    int leastHeight() const override;

protected:
    /// What is left of the smallest projector in large type. Every diagram should do with this width.
    static constexpr qreal kNarrowWidth = 760;

    using QWidget::QWidget;

    /// The size that the diagram usually needs at this width. The view takes the largest zoom at which that
    /// size fits. Sizes are in the diagram's own units, which the zoom turns into pixels.
    virtual QSizeF usualSize(qreal width) const = 0;
    /// Lays the diagram out in the room, and returns the size that it needs.
    virtual QSizeF arrange(QSizeF room) = 0;
    virtual void paintDiagram(Canvas& canvas) const = 0;
    virtual QString toolTipAt(QPointF /*point*/) const { return {}; }

    /// Says why there is no diagram, or is empty if there is one. Without a diagram, the four functions above
    /// are not called.
    virtual QString emptyMessage() const { return {}; }
    virtual void onNoDiagram() {}
    /// Where the empty message is drawn, in pixels.
    QRectF emptyMessageArea() const;
    QString messageIfNoGroup() const;
    bool hasDiagram() const { return focus_.snapshot && emptyMessage().isEmpty(); }

    const GroupFocus& focus() const { return focus_; }
    qreal zoom() const { return zoom_; }
    QPointF toDiagram(QPointF pixel) const;
    QRect toPixels(const QRectF& area) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    /// Arranges the diagram again.
    void refresh();

private:
    void draw(Canvas& canvas) const;
    void scrollToHighlights();
    qreal largestZoomThatFits(QSizeF pixels) const;

    GroupFocus focus_;
    LivePicture picture_{*this, [this](Canvas& canvas) {
                             draw(canvas);
                         }};
    QScrollArea* scrollArea_ = nullptr;
    qreal zoom_ = 1;
    /// What the zoom was chosen for: the room, and the usual size at its full width.
    std::pair<QSize, QSizeF> zoomBasis_;
    /// What the view last scrolled to, and the height of the scroll area then.
    std::pair<QStringList, int> scrollBasis_;
};

} // namespace lab
