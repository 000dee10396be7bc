#include "gui/views/transactions/process_row.h"

#include "gui/forms/signal_buttons.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lab {

ProcessRow::ProcessRow()
    : title_(makeLabel({}, "heading")),
      status_(makeParagraph({}, "muted")),
      commit_(makeEndButton(tr("Commit", "a transaction"), "commitTransaction()", TransactionResult::Commit)),
      abort_(makeEndButton(tr("Abort"), "abortTransaction()", TransactionResult::Abort)),
      signalButtons_(new SignalButtons(SignalButtons::Subject::Client)) {
    status_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title_->setMaximumWidth(theme::enlarged(160));
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    signalButtons_->setFixedWidth(theme::enlarged(180));
    for (QWidget* buttons : std::initializer_list<QWidget*>{commit_, abort_, signalButtons_}) {
        buttons->setFixedHeight(theme::enlarged(30));
    }

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(title_);
    row->addWidget(status_, 1);
    row->addWidget(commit_);
    row->addWidget(abort_);
    row->addWidget(signalButtons_);
    connect(signalButtons_, &SignalButtons::actionRequested, this, &ProcessRow::actionRequested);
}

void ProcessRow::display(const TransactionalProcess& process) {
    name_ = process.name;
    title_->setText(title_->fontMetrics().elidedText(toText(name_), Qt::ElideMiddle, title_->maximumWidth()));
    status_->setText(breakable(describe(process)));
    for (QPushButton* button : {commit_, abort_}) {
        button->setVisible(!process.isConsumer && process.transaction);
        button->setEnabled(process.state == ProcessState::Running &&
                           process.transaction == TransactionManager::State::InTransaction);
        button->setAccessibleName(filled(tr("%1 %2"), button->text(), name_));
    }
    signalButtons_->display(name_, process.state);
}

QPushButton* ProcessRow::makeEndButton(const QString& text, const QString& help, TransactionResult result) {
    auto* button = new QPushButton(text);
    button->setProperty("role", "card");
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 18);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this,
            [this, result] { emit actionRequested(EndTransaction{result, name_}); });
    return button;
}

QString ProcessRow::describe(const TransactionalProcess& process) {
    if (process.failure) {
        return toText(nameOf(*process.failure));
    }
    if (process.state == ProcessState::NotStarted) {
        return tr("not started");
    }
    // In the order of TransactionManager::State.
    const QStringList states{tr("waits for its epoch"),
                             tr("between transactions"),
                             tr("in a transaction"),
                             tr("committing"),
                             tr("aborting"),
                             tr("must abort"),
                             tr("has failed")};
    const QString text = process.state == ProcessState::Running
                             ? states[static_cast<qsizetype>(*process.transaction)]
                             : Captions::standstill(process.state, process.stateSince);
    return process.isZombie ? Captions::joined({tr("zombie"), text}) : text;
}

} // namespace lab
