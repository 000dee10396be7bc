#include "gui/views/flow/flow_view.h"

#include "gui/forms/scenario_editor.h"
#include "gui/theme/preferences.h"
#include "gui/views/records/send_form.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/flow/record_story.h"
#include "models/session/session.h"
#include "models/text/words.h"

#include <QDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QVBoxLayout>

namespace lab {

FlowView::FlowView(ViewHost& host)
    : host_(host),
      hasMotion_(prefersMotion()),
      controls_(new CardControls(SignalButtons::Subject::Client, this, 2)),
      addTopic_(makeButton(tr("Add a topic…"), [&host] { host.editor().edit({Part::Kind::Topic}); })),
      addProducer_(makeButton(tr("+ Producer…"), [&host] { host.editor().edit({Part::Kind::Producer}); })),
      addGroup_(makeButton(tr("+ Group…"), [&host] { host.editor().edit({Part::Kind::Group}); })),
      addConsumer_(makeButton(tr("+ Consumer"), [&host] { host.editor().addConsumer(); })) {
    setAccessibleName(tr("Flow diagram"));
    addTopic_->setProperty("role", "primary");
    connect(controls_, &CardControls::actionRequested, &host.editor(), &ScenarioEditor::act);
    connect(controls_, &CardControls::menuRequested, &host, &ViewHost::consumerMenuRequested);
}

void FlowView::display(const GroupFocus& focus) {
    DiagramView::display(focus);
    if (sendForm_ != nullptr && sendForm_->isVisible()) {
        sendForm_->display(focus.snapshot);
    }
}

void FlowView::giveChoices(ChartData& choices) const {
    choices.hasMotion = hasMotion_;
}

std::optional<ViewPage::Note> FlowView::note() const {
    if (!followed() || !focus().snapshot) {
        return std::nullopt;
    }
    return Note{RecordStory::heading(*followed()), RecordStory::of(*focus().snapshot)};
}

void FlowView::closeNote() {
    host_.session().followRecord(std::nullopt);
}

QSizeF FlowView::usualSize(qreal /*width*/) const {
    return FlowLayout::leastSize(FlowPicture::of(focus(), false), true);
}

QSizeF FlowView::arrange(QSizeF room) {
    diagram_.emplace(focus(), hasMotion_, FlowLayout::Room{room.width(), room.height(), true}, followed());
    placeConsumerControls();
    placeSendButtons();
    placeAddButtons();
    setAccessibleDescription(FlowCaptions::trouble(diagram_->picture()));
    return {diagram_->layout().legend.right(), diagram_->height()};
}

void FlowView::paintDiagram(Canvas& canvas) const {
    if (diagram_) {
        diagram_->paint(canvas);
    }
}

QString FlowView::toolTipAt(QPointF point) const {
    return diagram_->toolTipAt(point);
}

QString FlowView::emptyMessage() const {
    const Snapshot& snapshot = *focus().snapshot;
    const auto isOwn = [](const ReplicatedPartition& partition) {
        return !isInternal(partition.id.topic);
    };
    if (std::ranges::any_of(snapshot.cluster.partitions, isOwn)) {
        return {};
    }
    return std::ranges::any_of(host_.focus().snapshot->cluster.partitions, isOwn)
               ? tr("The search finds nothing")
               : tr("This cluster has no topic yet. Add one, and then a producer and a group.");
}

void FlowView::onNoDiagram() {
    diagram_.reset();
    controls_->display({}, zoom());
    for (QPushButton* button : sendButtons_) {
        button->hide();
    }
    for (QPushButton* button : {addProducer_, addGroup_, addConsumer_}) {
        button->hide();
    }
    if (!focus().snapshot || !focus().snapshot->scenario->setup.topics.empty()) {
        addTopic_->hide();
        return;
    }
    const QRect message = emptyMessageArea().toRect();
    QRect below(QPoint(), addTopic_->sizeHint());
    below.moveCenter({message.center().x(), message.bottom() + below.height()});
    place(addTopic_, below);
}

void FlowView::mousePressEvent(QMouseEvent* event) {
    if (!diagram_ || event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF point = toDiagram(event->position());
    if (const ConsumerView* consumer = diagram_->consumerAt(point)) {
        emit host_.consumerSelected(std::string(consumer->spec.name));
        return;
    }
    const std::optional<RecordAddress> record = diagram_->recordAt(point);
    host_.session().followRecord(record != followed() ? record : std::nullopt);
}

void FlowView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const ConsumerView* consumer =
            diagram_ ? diagram_->consumerAt(toDiagram(event->position())) : nullptr) {
        emit host_.consoleRequested(std::string(consumer->spec.name));
    }
}

void FlowView::contextMenuEvent(QContextMenuEvent* event) {
    if (!diagram_) {
        return;
    }
    const QPointF point = toDiagram(event->pos());
    if (const ConsumerView* consumer = diagram_->consumerAt(point)) {
        emit host_.consumerMenuRequested(std::string(consumer->spec.name), event->globalPos());
    } else if (const ProducerView* producer = diagram_->producerAt(point)) {
        QMenu menu;
        host_.editor().offerCodeOf(menu, producer->spec.name);
        menu.exec(event->globalPos());
    }
}

QPushButton* FlowView::makeButton(const QString& text, const std::function<void()>& onClick) {
    auto* button = new QPushButton(text, this);
    button->setProperty("role", "card");
    button->setFocusPolicy(Qt::TabFocus);
    button->hide();
    connect(button, &QPushButton::clicked, this, onClick);
    return button;
}

void FlowView::place(QPushButton* button, const QRect& pixels) const {
    button->setVisible(!pixels.isEmpty());
    button->setGeometry(pixels);
    if (const QFont font = CardControls::fontAt(zoom());
        button != addTopic_ && button->font().pixelSize() != font.pixelSize()) {
        button->setFont(font);
    }
}

void FlowView::placeConsumerControls() {
    std::vector<CardControls::Place> places;
    for (const FlowLayout::ClientCard& card : diagram_->layout().members) {
        const ConsumerView& consumer =
            diagram_->picture().consumerOf(diagram_->picture().members[places.size()]);
        places.push_back({consumer.spec.name, consumer.state,
                          consumer.isReal() ? QRect() : toPixels(card.buttons), toPixels(card.more)});
    }
    controls_->display(std::move(places), zoom());
}

void FlowView::placeSendButtons() {
    const std::vector<const ProducerView*>& producers = diagram_->picture().producers;
    while (sendButtons_.size() < producers.size()) {
        sendButtons_.push_back(
            makeButton(tr("Send…"), [this, index = sendButtons_.size()] { showSendForm(index); }));
    }
    for (std::size_t index = 0; index < sendButtons_.size(); ++index) {
        place(sendButtons_[index],
              index < producers.size() ? toPixels(diagram_->layout().producers[index].buttons) : QRect());
    }
}

void FlowView::placeAddButtons() {
    const FlowLayout& layout = diagram_->layout();
    const auto middleOf = [this](const QRectF& column, bool isWanted) {
        return isWanted ? toPixels(QRectF(column.left(), column.center().y() - 20, column.width() + 10, 40))
                        : QRect();
    };
    const Setup& setup = focus().snapshot->scenario->setup;
    addTopic_->hide();
    // The forms know the topics and groups of the setup, and not those that commands have made.
    const bool hasTopics = !setup.topics.empty();
    place(addProducer_,
          middleOf(layout.producersColumn, hasTopics && layout.producers.empty() && setup.producers.empty()));
    place(addGroup_,
          middleOf(layout.consumersColumn.adjusted(0, 0, -10, 0), hasTopics && layout.bands.empty()));
    place(addConsumer_, middleOf(layout.consumersColumn,
                                 !setup.groups.empty() && !layout.bands.empty() && layout.members.empty()));
}

/// The form stays open beside the diagram, so that one can watch each record go.
void FlowView::showSendForm(std::size_t producer) {
    if (sendForm_ == nullptr) {
        auto* dialog = new QDialog(this);
        dialog->setWindowTitle(tr("Send records"));
        sendForm_ = new SendForm;
        (new QVBoxLayout(dialog))->addWidget(sendForm_);
        connect(sendForm_, &SendForm::actionRequested, &host_.editor(), &ScenarioEditor::act);
        sendForm_->display(focus().snapshot);
        dialog->adjustSize();
        dialog->move(window()->geometry().bottomRight() - dialog->rect().bottomRight() - QPoint(16, 40));
    }
    sendForm_->display(focus().snapshot);
    sendForm_->startTyping(diagram_->picture().producers[producer]->spec.name);
    sendForm_->window()->show();
    sendForm_->window()->activateWindow();
}

const std::optional<RecordAddress>& FlowView::followed() const {
    return host_.session().watch().record;
}

} // namespace lab
