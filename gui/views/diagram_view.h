#pragma once

#include "gui/charts/canvas.h"
#include "models/run/snapshot.h"

#include <QWidget>

class QScrollArea;

namespace lab {

/// A widget that draws a diagram of the focused group as large as its scroll area allows.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    /// The scroll area owns the view.
    QScrollArea* inScrollArea();

    void display(const GroupFocus& focus);

protected:
    using QWidget::QWidget;

    /// Sizes are in the diagram's own units, which the zoom turns into pixels.
    virtual qreal usualHeight(qreal width) const = 0;
    /// Returns the height that the diagram needs.
    virtual qreal arrange(QSizeF room) = 0;
    virtual void paintDiagram(Canvas& canvas) const = 0;
    virtual void onNoGroup() {}

    const GroupFocus& focus() const { return focus_; }
    qreal zoom() const { return zoom_; }
    QPointF toDiagram(QPointF pixel) const;
    QRect toPixels(const QRectF& area) const;

    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    qreal largestZoomThatFits(QSizeF pixels) const;

    GroupFocus focus_;
    QScrollArea* scrollArea_ = nullptr;
    qreal zoom_ = 1;
    /// What the zoom was chosen for: the room, and the numbers of consumers and partitions.
    std::tuple<QSize, std::size_t, std::size_t> zoomBasis_;
};

} // namespace lab
