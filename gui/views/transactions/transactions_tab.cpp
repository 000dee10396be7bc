#include "gui/views/transactions/transactions_tab.h"

#include "gui/theme/widgets.h"
#include "gui/views/transactions/process_row.h"
#include "gui/views/transactions/transactions_page.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

namespace lab {

TransactionsTab::TransactionsTab(ViewHost& host)
    : bar_(new QWidget),
      ids_(makeComboBox(tr("Transactional id on view"))),
      addProcess_(new QPushButton(tr("+ Same id"))),
      page_(new TransactionsPage) {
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
    auto* bar = new QHBoxLayout(bar_);
    bar->setContentsMargins(18, 8, 15, 0);
    bar->setSpacing(8);
    bar->addWidget(ids_, 0, Qt::AlignTop);
    bar->addLayout(processes, 1);
    bar->addWidget(addProcess_, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(page_->inScrollArea(), 1);

    connect(ids_, &QComboBox::textActivated, this,
            [&host](const QString& id) { host.session().watchProducer(id.toStdString()); });
    connect(page_, &TransactionsPage::idChosen, &host.session(), &Session::watchProducer);
    connect(addProcess_, &QPushButton::clicked, this,
            [this, &host] { host.editor().addCopyOf(watched().processes.back().name, watched().id); });
}

void TransactionsTab::display(const GroupFocus& focus) {
    snapshot_ = focus.snapshot;
    page_->display(focus);
    refresh();
}

void TransactionsTab::highlight(const QStringList& names) {
    page_->highlight(names);
}

int TransactionsTab::leastHeight() const {
    return bar_->sizeHint().height() + page_->leastHeight();
}

void TransactionsTab::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const TransactionalIdView& TransactionsTab::watched() const {
    return snapshot_->transactions.ids[snapshot_->transactions.watched];
}

void TransactionsTab::refresh() {
    if (!isVisible() || !snapshot_) {
        return;
    }
    const std::vector<TransactionalIdView>& ids = snapshot_->transactions.ids;
    bar_->setVisible(!ids.empty());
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
                            contains(snapshot_->scenario->setup.writers(), processes.back().name));
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_.at(index)->setVisible(index < shown);
        if (index < shown) {
            rows_.at(index)->display(processes[processes.size() - shown + index]);
        }
    }
}

} // namespace lab
