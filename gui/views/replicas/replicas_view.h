#pragma once

#include "gui/views/common/card_controls.h"
#include "gui/views/common/diagram_view.h"
#include "gui/views/replicas/replicas_layout.h"

namespace lab {

/// The replicas diagram with buttons on its cards, and with replicas that can be dragged to other brokers.
class ReplicasView : public DiagramView {
    Q_OBJECT

public:
    ReplicasView();

signals:
    void actionRequested(const lab::Action& action);
    void menuRequested(const std::string& broker, QPoint globalPosition);
    /// `plan` has the move that the user has dragged, or is empty if the Reassign button was pressed.
    void reassignmentRequested(const std::vector<lab::Reassign>& plan);
    void powerCutRequested(lab::BrokerId suggested);
    /// Empty to show all partitions again.
    void partitionSelected(const std::optional<lab::PartitionName>& partition);
    void logRequested(const lab::PartitionName& partition, lab::BrokerId broker);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString toolTipAt(QPointF point) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        ReplicasLayout::Cell from;
        BrokerId to;
    };

    QPushButton* makeButton(const QString& text, const QString& help);
    void placeControls();
    /// Empty unless there is a replica in that cell.
    std::optional<TopicPartition> partitionIn(std::optional<ReplicasLayout::Cell> cell) const;

    ReplicasLayout layout_;
    CardControls* controls_;
    QPushButton* reassign_;
    QPushButton* elect_;
    QPushButton* showAll_;
    QPushButton* powerCut_;
    std::optional<Drag> drag_;
    std::optional<std::pair<PartitionName, BrokerId>> clickedReplica_;
};

} // namespace lab
