#include "gui/views/transactions/transactions_tab.h"

#include "gui/theme/widgets.h"
#include "gui/views/transactions/process_row.h"
#include "gui/views/transactions/transactions_page.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace lab {

TransactionsTab::TransactionsTab(ViewHost& host)
    : DiagramTab(new TransactionsPage),
      ids_(makeComboBox(tr("Transactional id on view"))),
      addProcess_(new QPushButton(tr("+ Same id"))) {
    addProcess_->setToolTip(
        tr("Starts another process with the same transactional.id, which fences this one"));
    addProcess_->setFocusPolicy(Qt::TabFocus);

    auto* processes = new QVBoxLayout;
    processes->setSpacing(4);
    for (ProcessRow*& row : rows_) {
        row = new ProcessRow;
        processes->addWidget(row);
        connect(row, &ProcessRow::actionRequested, &host.editor(), &ScenarioEditor::act);
    }
    auto* controls = new QHBoxLayout(&bar());
    controls->setContentsMargins(18, 8, 15, 0);
    controls->setSpacing(8);
    controls->addWidget(ids_, 0, Qt::AlignTop);
    controls->addLayout(processes, 1);
    controls->addWidget(addProcess_, 0, Qt::AlignTop);

    connect(ids_, &QComboBox::textActivated, this,
            [&host](const QString& id) { host.session().watchProducer(id.toStdString()); });
    connect(qobject_cast<TransactionsPage*>(&diagram()), &TransactionsPage::idChosen, &host.session(),
            &Session::watchProducer);
    connect(addProcess_, &QPushButton::clicked, this,
            [this, &host] { host.editor().addCopyOf(watched().processes.back().name, watched().id); });
}

const TransactionalIdView& TransactionsTab::watched() const {
    return snapshot().transactions.ids[snapshot().transactions.watched];
}

void TransactionsTab::refreshBar() {
    const std::vector<TransactionalIdView>& ids = snapshot().transactions.ids;
    bar().setVisible(!ids.empty());
    if (ids.empty()) {
        return;
    }
    QStringList names;
    for (const TransactionalIdView& id : ids) {
        names << toText(id.id);
    }
    if (setItems(*ids_, names)) {
        fitToItems(*ids_, 80, 180);
    }
    showChoice(*ids_, toText(watched().id));
    ids_->setVisible(ids.size() > 1);

    const std::vector<TransactionalProcess>& processes = watched().processes;
    const std::size_t shown = std::min(processes.size(), rows_.size());
    addProcess_->setVisible(shown > 0 &&
                            contains(snapshot().scenario->setup.writers(), processes.back().name));
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_.at(index)->setVisible(index < shown);
        if (index < shown) {
            rows_.at(index)->display(processes[processes.size() - shown + index]);
        }
    }
}

} // namespace lab
