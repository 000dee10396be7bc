#pragma once

#include "gui/views/assignment/overview_diagram.h"
#include "gui/views/common/diagram_view.h"

class QPushButton;

namespace lab {

/// The overview of a large group, which can be zoomed from dots to names to cards.
class OverviewView : public DiagramView {
    Q_OBJECT

public:
    OverviewView();

    void setSelectedConsumer(const std::string& name) override;
    /// Hands the choice of detail back to the view, which takes the finest that fits.
    void resetDetail();

signals:
    void consumerSelected(const std::string& name);
    void menuRequested(const std::string& consumer, QPoint globalPosition);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString toolTipAt(QPointF point) const override { return diagram_->toolTipAt(point); }
    QString emptyMessage() const override { return messageIfNoGroup(); }
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QPushButton* makeZoomButton(const QString& text, const QString& name, int step);
    void changeDetail(int step);

    std::optional<OverviewDiagram> diagram_;
    std::optional<OverviewDiagram::Detail> detail_;
    std::string selected_;
    QPushButton* zoomOut_;
    QPushButton* zoomIn_;
};

} // namespace lab
