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
                        tr("Make each partition's first replica its leader, if that is in sync"))) {
    setAccessibleName(tr("Replicas diagram"));
    connect(controls_, &CardControls::actionRequested, this, &ReplicasView::actionRequested);
    connect(controls_, &CardControls::menuRequested, this, &ReplicasView::menuRequested);
    connect(reassign_, &QPushButton::clicked, this, [this] { emit reassignmentRequested({}); });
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
    if (event->button() == Qt::LeftButton && partitionIn(cell)) {
        drag_ = Drag{*cell, cell->broker};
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
    }
}

void ReplicasView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<ReplicasLayout::Cell> cell = layout_.cellAt(toDiagram(event->position()));
    if (const std::optional<TopicPartition> partition = partitionIn(cell)) {
        emit logRequested(focus().snapshot->names->nameOf(*partition), cell->broker);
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
    reassign_->setEnabled(!focus().snapshot->cluster.partitions.empty());
    for (QPushButton* button : {reassign_, elect_}) {
        button->setVisible(canAct);
        button->setFont(CardControls::fontAt(zoom()));
    }
}

std::optional<TopicPartition> ReplicasView::partitionIn(std::optional<ReplicasLayout::Cell> cell) const {
    if (!cell || cell->row >= layout_.rows || !focus().snapshot->can.act) {
        return std::nullopt;
    }
    const ReplicatedPartition& partition = focus().snapshot->cluster.partitions[cell->row];
    return partition.on(cell->broker) != nullptr ? std::optional(partition.id) : std::nullopt;
}

} // namespace lab
