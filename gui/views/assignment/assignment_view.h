#pragma once

#include "gui/views/assignment/assignment_layout.h"
#include "gui/views/common/card_controls.h"
#include "gui/views/common/diagram_view.h"

#include <QVariantAnimation>

#include <vector>

namespace lab {

/// The assignment diagram with buttons on its cards, and with partitions that glide to their new owners.
class AssignmentView : public DiagramView {
    Q_OBJECT

public:
    AssignmentView();

    void setSelectedConsumer(const std::string& name) override;
    void setSelectedPartition(const std::optional<PartitionName>& partition) override;

signals:
    void actionRequested(const lab::Action& action);
    void consumerSelected(const std::string& name);
    void consoleRequested(const std::string& name);
    void partitionSelected(const lab::PartitionName& partition);
    void partitionDropped(const lab::PartitionName& partition, const std::string& consumer);
    void menuRequested(const std::string& consumer, QPoint globalPosition);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString toolTipAt(QPointF point) const override;
    QString emptyMessage() const override { return messageIfNoGroup(); }
    void onNoDiagram() override;

    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    AssignmentLayout shownLayout() const;
    void animateIfOwnersChanged();
    void placeControls();

    /// Null if there is no card there.
    const ConsumerView* consumerAt(QPointF pixel) const;
    std::optional<std::size_t> selectedIndex() const;
    void selectPartition(std::size_t index);

    AssignmentLayout layout_;
    AssignmentLayout animationStart_;
    QVariantAnimation animation_;
    std::vector<std::optional<ConsumerIndex>> owners_;
    CardControls* controls_;
    std::string selected_;
    std::optional<PartitionName> selectedPartition_;
    /// The mouse position while the selected partition is being dragged, and empty otherwise.
    std::optional<QPointF> dragTip_;
};

} // namespace lab
