#include "gui/views/assignment_view.h"

#include "gui/charts/assignment_diagram.h"
#include "gui/theme/widgets.h"
#include "models/story/captions.h"

#include <QContextMenuEvent>
#include <QPushButton>
#include <QToolTip>

namespace lab {

namespace {

constexpr int kGlideMs = 700;

} // namespace

AssignmentView::AssignmentView() {
    setAccessibleName(tr("Assignment diagram"));
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(kGlideMs);
    animation_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void AssignmentView::setSelectedConsumer(const std::string& name) {
    selected_ = name;
    update();
}

qreal AssignmentView::usualHeight(qreal width) const {
    return AssignmentLayout::arrange(*focus().snapshot, *focus().group, {.width = width, .hasButtons = true})
        .usualHeight;
}

qreal AssignmentView::arrange(QSizeF room) {
    animateIfOwnersChanged();
    layout_ =
        AssignmentLayout::arrange(*focus().snapshot, *focus().group, {room.width(), room.height(), true});
    placeControls();
    setAccessibleDescription(Captions::summary(*focus().group));
    return layout_.height;
}

void AssignmentView::paintDiagram(Canvas& canvas) const {
    const GroupView& group = *focus().group;
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        if (group.consumers[index].spec.name == selected_) {
            canvas.outline(layout_.cards[index].box.adjusted(-2, -2, 2, 2), theme::kFaint, 8, 2);
        }
    }
    AssignmentDiagram(*focus().snapshot, group, shownLayout()).paint(canvas);
}

void AssignmentView::onNoGroup() {
    layout_ = {};
    placeControls();
}

bool AssignmentView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || focus().group == nullptr) {
        return DiagramView::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text =
        AssignmentDiagram(*focus().snapshot, *focus().group, layout_).toolTipAt(toDiagram(help->pos()));
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void AssignmentView::mousePressEvent(QMouseEvent* event) {
    if (const ConsumerView* consumer = consumerAt(event->position())) {
        emit consumerSelected(consumer->spec.name);
    }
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
    while (controls_.size() < layout_.cards.size()) {
        controls_.push_back(makeControls(controls_.size()));
    }
    const QFont font = theme::font(qRound(13.5 * zoom()));
    for (ConsumerIndex index = 0; index < controls_.size(); ++index) {
        const auto [buttons, more] = controls_[index];
        const bool hasCard = index < layout_.cards.size();
        buttons->setVisible(hasCard);
        more->setVisible(hasCard);
        if (hasCard) {
            const ConsumerView& consumer = focus().group->consumers[index];
            const CardPlace& card = layout_.cards[index];
            buttons->display(consumer.spec.name, consumer.state);
            buttons->setGeometry(toPixels(card.buttons));
            buttons->setButtonFont(font);
            more->setGeometry(toPixels(QRectF(card.text.right() - 20, card.text.top() - 2, 24, 22)));
            more->setAccessibleName(filled(tr("More for %1"), consumer.spec.name));
        }
    }
}

AssignmentView::CardControls AssignmentView::makeControls(ConsumerIndex index) {
    auto* buttons = new SignalButtons(this);
    connect(buttons, &SignalButtons::actionRequested, this, &AssignmentView::actionRequested);
    auto* more = new QPushButton("•••", this);
    more->setProperty("role", "more");
    more->setFont(theme::font(11));
    more->setFocusPolicy(Qt::TabFocus);
    more->setToolTip(tr("Settings, restart, network and more"));
    connect(more, &QPushButton::clicked, this, [this, more, index] {
        emit menuRequested(focus().group->consumers[index].spec.name,
                           more->mapToGlobal(more->rect().bottomLeft()));
    });
    return {buttons, more};
}

const ConsumerView* AssignmentView::consumerAt(QPointF pixel) const {
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        if (layout_.cards[index].box.contains(toDiagram(pixel))) {
            return &focus().group->consumers[index];
        }
    }
    return nullptr;
}

} // namespace lab
