#include "gui/views/replicas/replicas_view.h"

#include "gui/views/replicas/replicas_diagram.h"
#include "models/features/replicas/reassignment_plan.h"

#include <QContextMenuEvent>
#include <QPushButton>

namespace lab {

ReplicasView::ReplicasView()
    : controls_(new CardControls(SignalButtons::Subject::Broker, this)),
      reassign_(makeButton(tr("Reassign…"), tr("Move replicas, or change the replication factor"))),
      elect_(makeButton(tr("Elect preferred leaders"),
                        tr("Make each partition's first replica its leader, if that is in sync"))),
      showAll_(makeButton(tr("All partitions"), tr("Back to the table of all partitions"))),
      powerCut_(
          makeButton(tr("Power cut…"), tr("Kill a broker so that its logs lose their latest records"))) {
    setAccessibleName(tr("Replicas diagram"));
    connect(controls_, &CardControls::actionRequested, this, &ReplicasView::actionRequested);
    connect(controls_, &CardControls::menuRequested, this, &ReplicasView::menuRequested);
    connect(reassign_, &QPushButton::clicked, this, [this] { emit reassignmentRequested({}); });
    connect(powerCut_, &QPushButton::clicked, this, [this] {
        const std::optional<BrokerId> leader =
            layout_.rows.empty() ? std::nullopt
                                 : focus().snapshot->metadata.leaderOf(layout_.rows.front().id);
        emit powerCutRequested(leader.value_or(BrokerId()));
    });
    connect(showAll_, &QPushButton::clicked, this, [this] { emit partitionSelected(std::nullopt); });
    connect(elect_, &QPushButton::clicked, this, [this] { emit actionRequested(ElectPreferred{}); });
}

QSizeF ReplicasView::usualSize(qreal width) const {
    return ReplicasLayout::arrange(*focus().snapshot, {.width = width, .hasButtons = true}).leastSize;
}

QSizeF ReplicasView::arrange(QSizeF room) {
    layout_ = ReplicasLayout::arrange(*focus().snapshot, {room.width(), room.height(), true});
    placeControls();
    return {layout_.leastSize.width(), layout_.footer.bottom()};
}

void ReplicasView::paintDiagram(Canvas& canvas) const {
    ReplicasDiagram(*focus().snapshot, layout_).paint(canvas);
    if (drag_ && drag_->to != drag_->from.broker && layout_.cardOf(drag_->to) != nullptr &&
        partitionIn(drag_->from)) {
        const QRectF target = layout_.boxOf({drag_->from.row, drag_->to});
        canvas.outline(target, theme::ink(), 4, 2);
        canvas.arrow(layout_.boxOf(drag_->from).center(), target.center(), QPen(theme::ink(), 2.5));
    }
}

QString ReplicasView::toolTipAt(QPointF point) const {
    return ReplicasDiagram(*focus().snapshot, layout_).toolTipAt(point);
}

void ReplicasView::mousePressEvent(QMouseEvent* event) {
    const std::optional<ReplicasLayout::Cell> cell = layout_.cellAt(toDiagram(event->position()));
    clickedReplica_.reset();
    if (const std::optional<TopicPartition> partition = partitionIn(cell);
        partition && event->button() == Qt::LeftButton) {
        drag_ = Drag{*cell, cell->broker};
        clickedReplica_ = {focus().snapshot->names->nameOf(*partition), cell->broker};
    }
}

void ReplicasView::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<ReplicasLayout::Cell> cell = layout_.cellAt(toDiagram(event->position()));
        drag_) {
        drag_->to = cell.value_or(drag_->from).broker;
        update();
    }
}

void ReplicasView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (const std::optional<TopicPartition> partition = drag ? partitionIn(drag->from) : std::nullopt;
        partition && drag->to != drag->from.broker) {
        emit reassignmentRequested(
            {ReassignmentPlan::move(*focus().snapshot, *partition, drag->from.broker, drag->to)});
    } else if (event->button() == Qt::LeftButton && layout_.strips.isEmpty() &&
               focus().snapshot->can.showInternals) {
        if (const std::optional<std::size_t> row = layout_.rowAt(toDiagram(event->position()))) {
            emit partitionSelected(focus().snapshot->names->nameOf(layout_.rows[*row].id));
        }
    }
}

void ReplicasView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first of the two clicks may have selected the partition, and so moved its row.
    if (clickedReplica_) {
        emit logRequested(clickedReplica_->first, clickedReplica_->second);
    }
}

void ReplicasView::contextMenuEvent(QContextMenuEvent* event) {
    for (const ReplicasLayout::BrokerCard& card : layout_.cards) {
        if (card.box.contains(toDiagram(event->pos())) && focus().snapshot->can.act) {
            emit menuRequested(brokerName(card.broker), event->globalPos());
        }
    }
}

QPushButton* ReplicasView::makeButton(const QString& text, const QString& help) {
    auto* button = new QPushButton(text, this);
    button->setProperty("role", "card");
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(help);
    return button;
}

void ReplicasView::placeControls() {
    std::vector<CardControls::Place> places;
    for (const ReplicasLayout::BrokerCard& card : layout_.cards) {
        const BrokerView& broker = focus().snapshot->cluster.brokers[places.size()];
        places.push_back({brokerName(broker.id), broker.condition.state, toPixels(card.buttons),
                          toPixels(QRectF(card.name.right() - 18, card.name.top() - 2, 24, 22))});
    }
    const bool canAct = focus().snapshot->can.act;
    controls_->display(canAct ? std::move(places) : decltype(places)(), zoom());

    QRectF row = layout_.buttons;
    reassign_->setGeometry(toPixels(takeLeft(row, 110).adjusted(0, 0, -6, 0)));
    elect_->setGeometry(toPixels(takeLeft(row, 180)));
    // If the row is too short for it, the third button stands beside the title.
    constexpr qreal kPowerCutWidth = 104;
    const QPointF place = row.width() >= kPowerCutWidth
                              ? row.topLeft() + QPointF(6, 0)
                              : layout_.heading.topRight() - QPointF(kPowerCutWidth, 0);
    powerCut_->setGeometry(toPixels(QRectF(place, QSizeF(kPowerCutWidth, row.height()))));
    powerCut_->setVisible(canAct);
    powerCut_->setFont(CardControls::fontAt(zoom()));
    showAll_->setGeometry(elect_->geometry());
    reassign_->setEnabled(!focus().snapshot->cluster.partitions.empty());
    for (QPushButton* button : {reassign_, elect_, showAll_}) {
        const bool isWanted = button == reassign_ || (button == elect_) == layout_.strips.isEmpty();
        button->setVisible(canAct && isWanted);
        button->setFont(CardControls::fontAt(zoom()));
    }
}

std::optional<TopicPartition> ReplicasView::partitionIn(std::optional<ReplicasLayout::Cell> cell) const {
    if (!cell || cell->row >= layout_.rows.size() || !focus().snapshot->can.act) {
        return std::nullopt;
    }
    const ReplicatedPartition& partition = layout_.rows[cell->row];
    return partition.on(cell->broker) != nullptr ? std::optional(partition.id) : std::nullopt;
}

} // namespace lab
