#include "gui/views/producer/producer_tab.h"

#include "gui/forms/signal_buttons.h"
#include "gui/theme/widgets.h"
#include "gui/views/producer/producer_page.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace lab {

ProducerTab::ProducerTab(ViewHost& host)
    : DiagramTab(new ProducerPage),
      producers_(makeComboBox(tr("Producer on view"))),
      edit_(new QPushButton(tr("Edit from the start…"))),
      signalButtons_(new SignalButtons(SignalButtons::Subject::Client)) {
    edit_->setFocusPolicy(Qt::TabFocus);
    signalButtons_->setFixedSize(theme::enlarged(200), edit_->sizeHint().height());

    auto* row = new QHBoxLayout(&bar());
    row->setContentsMargins(15, 8, 15, 0);
    row->setSpacing(8);
    row->addWidget(producers_);
    row->addStretch();
    row->addWidget(edit_);
    row->addWidget(signalButtons_);

    connect(producers_, &QComboBox::textActivated, this,
            [&host](const QString& name) { host.session().watchProducer(name.toStdString()); });
    connect(edit_, &QPushButton::clicked, this, [this, &host] { host.editor().edit(watchedPart()); });
    connect(signalButtons_, &SignalButtons::actionRequested, &host.editor(), &ScenarioEditor::act);
}

void ProducerTab::refreshBar() {
    bar().setVisible(snapshot().watchedProducer.has_value());
    if (!snapshot().watchedProducer) {
        return;
    }
    QStringList names;
    for (const std::string& name : snapshot().scenario->setup.writers()) {
        names << toText(name);
    }
    for (const ProducerView& producer : snapshot().producers) {
        if (!names.contains(toText(producer.spec.name))) {
            names << toText(producer.spec.name);
        }
    }
    if (setItems(*producers_, names)) {
        fitToItems(*producers_, 90, 300);
    }

    const std::string name = watchedPart().name;
    showChoice(*producers_, toText(name));
    edit_->setVisible(contains(snapshot().scenario->setup.writers(), name));
    const ProducerView* producer = snapshot().findProducer(name);
    signalButtons_->display(name,
                            producer != nullptr ? producer->state : snapshot().findConsumer(name)->state);
}

Part ProducerTab::watchedPart() const {
    const std::string& name = snapshot().names->nodes[*snapshot().watchedProducer];
    return {snapshot().findProducer(name) != nullptr ? Part::Kind::Producer : Part::Kind::Consumer, name};
}

} // namespace lab
