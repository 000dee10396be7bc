#include "gui/views/assignment/assignment_view.h"

#include "gui/theme/preferences.h"
#include "gui/views/assignment/assignment_diagram.h"
#include "models/story/captions.h"

#include <QContextMenuEvent>

namespace lab {

namespace {

constexpr int kGlideMs = 700;

} // namespace

AssignmentView::AssignmentView() : controls_(new CardControls(SignalButtons::Subject::Client, this)) {
    connect(controls_, &CardControls::actionRequested, this, &AssignmentView::actionRequested);
    connect(controls_, &CardControls::menuRequested, this, &AssignmentView::menuRequested);
    setAccessibleName(tr("Assignment diagram"));
    setFocusPolicy(Qt::StrongFocus);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(prefersMotion() ? kGlideMs : 0);
    animation_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void AssignmentView::setSelectedConsumer(const std::string& name) {
    selected_ = name;
    update();
}

void AssignmentView::setSelectedPartition(const std::optional<PartitionName>& partition) {
    selectedPartition_ = partition;
    update();
}

QSizeF AssignmentView::usualSize(qreal width) const {
    return {0, AssignmentLayout::arrange(*focus().snapshot, *focus().group,
                                         {.width = width, .hasButtons = focus().snapshot->can.act})
                   .usualHeight};
}

QSizeF AssignmentView::arrange(QSizeF room) {
    animateIfOwnersChanged();
    layout_ = AssignmentLayout::arrange(*focus().snapshot, *focus().group,
                                        {room.width(), room.height(), focus().snapshot->can.act});
    placeControls();
    setAccessibleDescription(Captions::summary(*focus().group));
    return {0, layout_.height};
}

void AssignmentView::paintDiagram(Canvas& canvas) const {
    const GroupView& group = *focus().group;
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        if (group.consumers[index].spec.name == selected_) {
            canvas.outline(layout_.cards[index].box.adjusted(-2, -2, 2, 2), theme::faint(), 8, 2);
        }
    }
    AssignmentDiagram(*focus().snapshot, group, shownLayout()).paint(canvas);
    if (const std::optional<std::size_t> index = selectedIndex()) {
        const QRectF box = layout_.partitions[*index].box;
        canvas.outline(box.adjusted(-2, -2, 2, 2), theme::ink(), 6, 2);
        if (dragTip_ && !box.contains(toDiagram(*dragTip_))) {
            canvas.arrow(box.center(), toDiagram(*dragTip_), QPen(theme::ink(), 3));
        }
    }
}

void AssignmentView::onNoDiagram() {
    layout_ = {};
    placeControls();
}

QString AssignmentView::toolTipAt(QPointF point) const {
    return AssignmentDiagram(*focus().snapshot, *focus().group, layout_).toolTipAt(point);
}

/// Changes that happened while another tab was on top are not animated.
void AssignmentView::showEvent(QShowEvent* event) {
    DiagramView::showEvent(event);
    animation_.stop();
}

void AssignmentView::mousePressEvent(QMouseEvent* event) {
    const auto partition = std::ranges::find_if(layout_.partitions, [&](const PartitionPlace& place) {
        return place.box.contains(toDiagram(event->position()));
    });
    if (partition != layout_.partitions.end() && event->button() == Qt::LeftButton) {
        dragTip_ = event->position();
        selectPartition(partition - layout_.partitions.begin());
    } else if (const ConsumerView* consumer = consumerAt(event->position())) {
        emit consumerSelected(consumer->spec.name);
    }
}

void AssignmentView::mouseMoveEvent(QMouseEvent* event) {
    if (dragTip_) {
        dragTip_ = event->position();
        update();
    }
}

void AssignmentView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<std::size_t> index =
        std::exchange(dragTip_, std::nullopt) ? selectedIndex() : std::nullopt;
    const ConsumerView* taker = consumerAt(event->position());
    update();
    if (index && taker != nullptr && !taker->isReal() && !focus().group->isShare() &&
        focus().group->partitions[*index].owner != focus().group->indexOfConsumer(taker->node)) {
        // Pass copies: the receiver may open a dialog, and a new snapshot may replace the originals
        // meanwhile.
        emit partitionDropped(PartitionName(*selectedPartition_), std::string(taker->spec.name));
    }
}

void AssignmentView::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = layout_.partitions.size();
    if (count == 0 || event->modifiers() != Qt::NoModifier ||
        (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        DiagramView::keyPressEvent(event);
        return;
    }
    const std::optional<std::size_t> index = selectedIndex();
    selectPartition(index ? (*index + (event->key() == Qt::Key_Right ? 1 : count - 1)) % count : 0);
}

void AssignmentView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ConsumerView* consumer = consumerAt(event->position())) {
        emit consoleRequested(consumer->spec.name);
    }
}

void AssignmentView::contextMenuEvent(QContextMenuEvent* event) {
    if (const ConsumerView* consumer = consumerAt(event->pos())) {
        emit menuRequested(consumer->spec.name, event->globalPos());
    }
}

AssignmentLayout AssignmentView::shownLayout() const {
    const bool isGliding = animation_.state() == QAbstractAnimation::Running;
    return isGliding ? layout_.blendedFrom(animationStart_, animation_.currentValue().toReal()) : layout_;
}

void AssignmentView::animateIfOwnersChanged() {
    std::vector<std::optional<ConsumerIndex>> owners;
    for (const PartitionView& partition : focus().group->partitions) {
        owners.push_back(partition.owner);
    }
    if (owners != owners_) {
        owners_ = std::move(owners);
        animationStart_ = shownLayout();
        animation_.stop();
        animation_.start();
    }
}

void AssignmentView::placeControls() {
    std::vector<CardControls::Place> places;
    for (const CardPlace& card : layout_.cards) {
        const ConsumerView& consumer = focus().group->consumers[places.size()];
        places.push_back({consumer.spec.name, consumer.state,
                          consumer.isReal() ? QRect() : toPixels(card.buttons),
                          toPixels(QRectF(card.text.right() - 20, card.text.top() - 2, 24, 22))});
    }
    if (!focus().snapshot->can.act) {
        places.clear();
    }
    controls_->display(std::move(places), zoom());
}

const ConsumerView* AssignmentView::consumerAt(QPointF pixel) const {
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        if (layout_.cards[index].box.contains(toDiagram(pixel))) {
            return &focus().group->consumers[index];
        }
    }
    return nullptr;
}

std::optional<std::size_t> AssignmentView::selectedIndex() const {
    return selectedPartition_ && hasDiagram() ? focus().indexOfPartition(*selectedPartition_) : std::nullopt;
}

void AssignmentView::selectPartition(std::size_t index) {
    emit partitionSelected(focus().snapshot->names->nameOf(focus().group->partitions[index].id));
}

} // namespace lab
