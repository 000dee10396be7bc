#include "gui/views/producer/producer_tab.h"

#include "gui/forms/signal_buttons.h"
#include "gui/theme/widgets.h"
#include "gui/views/producer/producer_page.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

namespace lab {

ProducerTab::ProducerTab(ViewHost& host)
    : bar_(new QWidget),
      producers_(makeComboBox(tr("Producer on view"))),

      edit_(new QPushButton(tr("Edit from the start…"))),
      signalButtons_(new SignalButtons(SignalButtons::Subject::Client)),
      page_(new ProducerPage) {

    edit_->setFocusPolicy(Qt::TabFocus);
    signalButtons_->setFixedSize(theme::enlarged(200), edit_->sizeHint().height());

    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(15, 8, 15, 0);
    row->setSpacing(8);
    row->addWidget(producers_);
    row->addStretch();
    row->addWidget(edit_);
    row->addWidget(signalButtons_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(page_->inScrollArea(), 1);

    connect(producers_, &QComboBox::textActivated, this,
            [&host](const QString& name) { host.session().watchProducer(name.toStdString()); });
    connect(edit_, &QPushButton::clicked, this, [this, &host] { host.editor().edit(watchedPart()); });
    connect(signalButtons_, &SignalButtons::actionRequested, &host.editor(), &ScenarioEditor::act);
}

void ProducerTab::display(const GroupFocus& focus) {
    snapshot_ = focus.snapshot;
    page_->display(focus);
    refresh();
}

void ProducerTab::highlight(const QStringList& names) {
    page_->highlight(names);
}

int ProducerTab::leastHeight() const {
    return bar_->sizeHint().height() + page_->leastHeight();
}

void ProducerTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProducerTab::refresh() {
    if (!isVisible() || !snapshot_) {
        return;
    }
    bar_->setVisible(snapshot_->watchedProducer.has_value());
    if (!snapshot_->watchedProducer) {
        return;
    }
    QStringList names;
    for (const std::string& name : snapshot_->scenario->setup.writers()) {
        names << toText(name);
    }
    for (const ProducerView& producer : snapshot_->producers) {
        if (!names.contains(toText(producer.spec.name))) {
            names << toText(producer.spec.name);
        }
    }
    if (setItems(*producers_, names)) {
        fitToItems(*producers_, 90, 300);
    }

    const std::string name = watchedPart().name;
    showChoice(*producers_, toText(name));
    edit_->setVisible(contains(snapshot_->scenario->setup.writers(), name));
    const ProducerView* producer = snapshot_->findProducer(name);
    signalButtons_->display(name,
                            producer != nullptr ? producer->state : snapshot_->findConsumer(name)->state);
}

Part ProducerTab::watchedPart() const {
    const std::string& name = snapshot_->names->nodes[*snapshot_->watchedProducer];
    return {snapshot_->findProducer(name) != nullptr ? Part::Kind::Producer : Part::Kind::Consumer, name};
}

} // namespace lab
