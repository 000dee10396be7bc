#include "gui/views/protocol/protocol_tab.h"

#include "broker/core/contains.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "gui/views/protocol/pipeline_strip.h"
#include "gui/views/protocol/sequence_diagram.h"
#include "gui/views/protocol/sequence_view.h"
#include "models/features/protocol/lifelines.h"
#include "models/features/protocol/message_text.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lab {

ProtocolTab::ProtocolTab()
    : sequence_(new SequenceView),
      fields_(new QPlainTextEdit),
      remark_(makeLabel({}, "muted")),
      hasPipeline_(new QCheckBox(tr("Fetch pipeline of"))),
      consumers_(makeComboBox(tr("Consumer of the pipeline"))),
      pipeline_(new PipelineStrip) {
    fields_->setAccessibleName(tr("Fields"));
    fields_->setPlaceholderText(
        tr("Select an arrow to see its fields. Zoom the timeline to choose the span."));
    fields_->setReadOnly(true);
    fields_->setFrameShape(QFrame::NoFrame);
    fields_->setFixedWidth(300);

    auto* middle = new QHBoxLayout;
    middle->addWidget(sequence_, 1);
    middle->addWidget(fields_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 12, 4);
    column->addLayout(makeBar());
    column->addLayout(middle, 1);
    column->addWidget(pipeline_);
    pipeline_->setVisible(hasPipeline_->isChecked());

    connect(sequence_, &SequenceView::rowSelected, this, &ProtocolTab::showFields);
    connect(consumers_, &QComboBox::textActivated, this, [this](const QString& name) {
        chosenWhileDown_ = name.toStdString();
        emit consumerSelected(name.toStdString());
    });
}

void ProtocolTab::display(const GroupFocus& focus) {
    const GroupFocus previous = std::exchange(focus_, focus);
    const auto isGone = [&](const std::string& name) {
        return !focus.snapshot->names->nodes.find(name);
    };
    const bool isOtherGroup =
        previous.group != nullptr && focus.group != nullptr && previous.group->id != focus.group->id;
    if (isOtherGroup || std::ranges::any_of(request_.nodes, isGone)) {
        request_.nodes.clear();
    }
    refresh();
}

void ProtocolTab::setSpan(Instant first, Instant last) {
    request_.from = first;
    request_.to = last;
    refresh();
}

void ProtocolTab::setSelectedConsumer(const std::string& name) {
    selected_ = name;
}

TraceRequest ProtocolTab::request() const {
    TraceRequest request = request_;
    if (request.nodes.empty()) {
        request.nodes = usualLifelines(*focus_.snapshot, focus_.group);
        const bool isLeftOut = focus_.group != nullptr &&
                               focus_.snapshot->findConsumer(selected_) != nullptr &&
                               !contains(request.nodes, selected_);
        request.nodes.front() = isLeftOut ? selected_ : request.nodes.front();
    }
    // Round the span and leave its end open, or each small move of a timeline that follows the playhead would
    // ask for nearly the same trace again.
    if (request.to - request.from > std::chrono::seconds(20)) {
        request.from = std::chrono::floor<std::chrono::seconds>(request.from);
    }
    request.to = request.to >= focus_.snapshot->now ? kNever : request.to;
    return request;
}

void ProtocolTab::giveChoices(ChartData& choices) const {
    choices.traceRequest = request();
}

void ProtocolTab::takeChoices(const ChartData& choices) {
    request_.nodes = choices.traceRequest.nodes;
    for (const auto& [kind, choice] : unfolding_) {
        choice->setChecked(choices.traceRequest.unfolded.contains(kind));
    }
    fields_->clear();
    fields_->setVisible(hasRoomForFields());
    refresh();
}

/// A step about the requests hides the fetch pipeline, to leave them all the room.
void ProtocolTab::prepareForStep(const ViewType* view) {
    hasPipeline_->setChecked(view != viewType("protocol"));
}

void ProtocolTab::highlight(const QStringList& names) {
    sequence_->highlight(names);
    pipeline_->highlight(names);
}

void ProtocolTab::resizeEvent(QResizeEvent* /*event*/) {
    fields_->setVisible(hasRoomForFields() || !fields_->document()->isEmpty());
}

void ProtocolTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProtocolTab::hideEvent(QHideEvent* /*event*/) {
    emit traceWanted(std::nullopt);
}

QLayout* ProtocolTab::makeBar() {
    auto* nodes = new QPushButton(tr("Clients and brokers…"));
    nodes->setMenu(new QMenu(nodes));
    nodes->setFocusPolicy(Qt::TabFocus);
    connect(nodes->menu(), &QMenu::aboutToShow, this, [this, nodes] { fillNodesMenu(*nodes->menu()); });
    auto* bar = new QHBoxLayout;
    bar->setSpacing(9);
    bar->addWidget(nodes);
    auto* unfold = new QPushButton(tr("Unfold…"));
    unfold->setMenu(new QMenu(unfold));
    unfold->setFocusPolicy(Qt::TabFocus);
    bar->addWidget(unfold);

    const std::array kinds{
        std::pair(Routine::Heartbeat, tr("Heartbeats")), std::pair(Routine::Fetch, tr("Fetches")),
        std::pair(Routine::Produce, tr("Produces")), std::pair(Routine::Commit, tr("Commits")),
        std::pair(Routine::Connect, tr("Connects"))};
    for (const auto& [kind, label] : kinds) {
        QAction* choice = unfold->menu()->addAction(label);
        choice->setCheckable(true);
        connect(choice, &QAction::toggled, this, [this, routine = kind] {
            if (request_.unfolded.erase(routine) == 0) {
                request_.unfolded.insert(routine);
            }
            refresh();
        });
        unfolding_[kind] = choice;
    }
    remark_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(remark_, 1);

    // In large type it would leave the requests a third of the screen.
    hasPipeline_->setChecked(!theme::isLargeType());
    hasPipeline_->setFocusPolicy(Qt::TabFocus);
    connect(hasPipeline_, &QCheckBox::toggled, pipeline_, &QWidget::setVisible);

    bar->addWidget(hasPipeline_);
    bar->addWidget(consumers_);
    return bar;
}

void ProtocolTab::refresh() {
    if (!isVisible() || !focus_.snapshot || !focus_.snapshot->can.replay) {
        return;
    }
    const std::shared_ptr<const Trace>& trace = focus_.snapshot->trace;
    remark_->setText(trace && trace->isCutShort ? filled(tr("The last %1 rows"), Trace::kMaxRows)
                                                : QString());
    sequence_->display(focus_.snapshot);
    pipeline_->display(focus_.snapshot);
    showConsumers();
    emit traceWanted(request());
}

void ProtocolTab::showConsumers() {
    QStringList names;
    if (focus_.group != nullptr) {
        for (const ConsumerView& consumer : focus_.group->consumers) {
            names << toText(consumer.spec.name);
        }
    }
    if (setItems(*consumers_, names)) {
        fitToItems(*consumers_, 90, 360);
    }
    if (names.isEmpty()) {
        return;
    }
    const std::vector<ConsumerView>& consumers = focus_.group->consumers;
    const auto isUp = [](const ConsumerView& consumer) {
        return consumer.activity != Activity::None;
    };
    const auto running = std::ranges::find_if(consumers, isUp);
    const qsizetype index = names.indexOf(toText(selected_));
    // One that was dead already when it was chosen stays, as the user wants to see it start.
    const bool hasEnded = index >= 0 && !isUp(consumers[index]) && selected_ != chosenWhileDown_;
    if (index < 0 || (hasEnded && running != consumers.end())) {
        emit consumerSelected(
            std::string((running != consumers.end() ? *running : consumers.front()).spec.name));
        return;
    }
    if (isUp(consumers[index])) {
        chosenWhileDown_.clear();
    }
    showChoice(*consumers_, toText(selected_));
}

/// Lists only the first few nodes of each kind. A large group's other consumers are reached by searching.
void ProtocolTab::fillNodesMenu(QMenu& menu) {
    constexpr std::size_t kMostOfAKind = 12;
    if (!focus_.snapshot) {
        return;
    }
    const std::vector<std::string> chosen = request().nodes;
    std::size_t offered = 0;
    const auto offer = [&](const std::string& name, bool isFound = true) {
        const bool isChosen = contains(chosen, name);
        if (isChosen || (isFound && offered++ < kMostOfAKind)) {
            QAction* action =
                menu.addAction(plainMenuText(toText(name)), this, [this, name] { toggleNode(name); });
            action->setCheckable(true);
            action->setChecked(isChosen);
            action->setEnabled(isChosen ? chosen.size() > 2 : chosen.size() < TraceRequest::kMaxNodes);
        }
    };
    menu.clear();
    for (const NodeId terminal : focus_.snapshot->names->terminals) {
        offer(focus_.snapshot->names->nodes[terminal]);
    }
    offered = 0;
    std::ranges::for_each(focus_.snapshot->producers,
                          [&](const ProducerView& producer) { offer(producer.spec.name); });
    offered = 0;
    if (focus_.group != nullptr) {
        std::ranges::for_each(focus_.group->consumers, [&](const ConsumerView& consumer) {
            offer(consumer.spec.name, consumer.isFound);
        });
    }
    offered = 0;
    menu.addSeparator();
    std::ranges::for_each(focus_.snapshot->cluster.brokers,
                          [&](const BrokerView& broker) { offer(brokerName(broker.id)); });
}

void ProtocolTab::toggleNode(const std::string& name) {
    request_.nodes = request().nodes;
    if (std::erase(request_.nodes, name) == 0) {
        request_.nodes.push_back(name);
    }
    // Clients stand to the left of the brokers.
    std::ranges::sort(request_.nodes, {}, [this](const std::string& other) {
        const NodeId node = focus_.snapshot->names->nodes.at(other);
        return std::pair(focus_.snapshot->cluster.config->isBroker(node), node);
    });
    refresh();
}

void ProtocolTab::showFields(const TraceRow& row) {
    fields_->show();
    fields_->clear();
    QTextCursor cursor(fields_->document());
    const auto write = [&cursor](const QString& text, int size, QFont::Weight weight, QColor color) {
        QTextCharFormat format;
        format.setFont(theme::font(theme::isLargeType() ? theme::kLargeType : size, weight));
        format.setForeground(color);
        cursor.insertText(text, format);
    };
    if (row.incident) {
        write(EventText(*focus_.snapshot->names).of(*row.incident), 14, QFont::Normal, theme::ink());
        return;
    }
    if (row.isFold()) {
        write(filled(tr("Folded away: %1. Unfold, above, shows each."), SequenceDiagram::describeFold(row)),
              14, QFont::Normal, theme::muted());
        return;
    }
    const Names& names = *focus_.snapshot->names;
    const MessageText text = MessageText::of(*row.message, names);
    write(filled(text.isResponse ? tr("%1 response\n") : tr("%1 request\n"), text.api), 16, QFont::DemiBold,
          theme::ink());
    write(filled(tr("%1 to %2, at %3"), names.nodes[row.message->from], names.nodes[row.message->to],
                 Words::exactClock(row.at)),
          14, QFont::Normal, theme::muted());
    for (const auto& [name, value] : text.fields) {
        write('\n' + name + "  ", 14, QFont::DemiBold, theme::ink());
        write(value, 14, QFont::Normal, theme::ink());
    }
    fields_->moveCursor(QTextCursor::Start);
}

} // namespace lab
