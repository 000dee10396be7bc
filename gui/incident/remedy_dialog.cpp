#include "gui/incident/remedy_dialog.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/advice/advice_report.h"
#include "models/io/errors.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QStringList>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace lab {

RemedyDialog::RemedyDialog(AdviceRequest request, QWidget* parent)
    : QDialog(parent),
      request_(std::move(request)),
      goals_(new QLineEdit),
      seeds_(new QSpinBox),
      mayChangeApplication_(new QCheckBox(tr("May change the application"))),
      search_(new QPushButton),
      progress_(new QProgressBar),
      verdict_(makeParagraph({}, "heading")),
      method_(makeParagraph({}, "help")),
      table_(new QTreeWidget),
      properties_(new CodeBox(CodeBox::Contents::Program)),
      price_(makeParagraph({})),
      rollout_(makeParagraph({})) {
    setWindowTitle(tr("Find a remedy"));
    table_->setAccessibleName(tr("Options"));
    table_->setRootIsDecorated(false);
    table_->header()->setStretchLastSection(false);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(8);
    column->addLayout(makeGoalsBar());
    column->addWidget(progress_);
    column->addWidget(verdict_);
    column->addWidget(table_, 4);
    column->addWidget(method_);
    column->addLayout(makeDetails(), 5);
    column->addWidget(makeButtons());
    connect(table_, &QTreeWidget::currentItemChanged, this, &RemedyDialog::showOption);
    connect(search_, &QPushButton::clicked, this, [this] { job_ ? stopSearch(tr("Cancelled.")) : search(); });
    resizeWithinScreen(*this, {1120, 620});
    search();
}

std::size_t RemedyDialog::option() const {
    // The first row is the scenario as it is.
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    return row > 0 ? static_cast<std::size_t>(row - 1) : advice_->options.size();
}

QLayout* RemedyDialog::makeGoalsBar() {
    goals_->setAccessibleName(tr("Goals"));
    goals_->setPlaceholderText(tr("as the findings suggest"));
    auto* menu = new QMenu(this);
    for (const auto& [label, goal] : {std::pair(tr("Nothing is processed twice"), "duplicates=0"),
                                      {tr("Nothing is lost"), "lost=0"},
                                      {tr("Nothing is skipped"), "skipped=0"},
                                      {tr("No record waits long"), "wait<10s"},
                                      {tr("No partition is unread for long"), "recovery<10s"},
                                      {tr("Little unread time in all"), "unread<30s"},
                                      {tr("Few rebalances"), "rebalances<=2"}}) {
        menu->addAction(label + '\t' + goal, this, [this, goal = goal] {
            goals_->setText(goals_->text().trimmed().isEmpty() ? goal : goals_->text() + ", " + goal);
        });
    }
    auto* add = new QPushButton(tr("+ Goal"));
    add->setMenu(menu);
    add->setAutoDefault(false);
    seeds_->setAccessibleName(tr("Seeds"));
    seeds_->setRange(1, AdviceRequest::kMostSeeds);
    seeds_->setValue(request_.seeds);
    mayChangeApplication_->setToolTip(tr("Also try more consumers, and skipping a poison record"));
    search_->setDefault(true);

    auto* bar = new QHBoxLayout;
    bar->addWidget(makeLabel(tr("Goals"), "muted"));
    bar->addWidget(goals_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{add, makeLabel(tr("Seeds"), "muted"), seeds_,
                                                           mayChangeApplication_, search_}) {
        bar->addWidget(widget);
    }
    return bar;
}

QLayout* RemedyDialog::makeDetails() {
    details_ = scrollingColumn(
        {makeLabel(tr("Its price"), "heading"), price_, makeLabel(tr("Rollout"), "heading"), rollout_});
    auto* details = new QHBoxLayout;
    details->setSpacing(16);
    details->addWidget(properties_, 2);
    details->addWidget(details_, 3);
    for (QLabel* label : {price_, rollout_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    return details;
}

QDialogButtonBox* RemedyDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    report_ = buttons->addButton(tr("Export a report…"), QDialogButtonBox::ActionRole);
    apply_ = buttons->addButton(tr("Apply to the scenario"), QDialogButtonBox::AcceptRole);
    for (QAbstractButton* button : buttons->buttons()) {
        qobject_cast<QPushButton*>(button)->setAutoDefault(false);
    }
    apply_->setProperty("role", "primary");
    connect(report_, &QPushButton::clicked, this, &RemedyDialog::reportRequested);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void RemedyDialog::search() {
    try {
        request_.goals = Goal::parseAll(goals_->text());
    } catch (const InputError& error) {
        verdict_->setText(error.diagnostic().cause);
        return;
    }
    request_.seeds = seeds_->value();
    request_.mayChangeApplication = mayChangeApplication_->isChecked();
    advice_.reset();
    showAdvice();
    verdict_->setText(tr("Trying the changes that the findings suggest…"));
    search_->setText(tr("Cancel"));
    progress_->setValue(0);
    progress_->show();

    const auto found = std::make_shared<Advice>();
    job_ = new BackgroundJob(
        [found, request = request_](const Progress& progress) { *found = Advice::find(request, progress); },
        this);
    connect(job_, &BackgroundJob::progressed, progress_, &QProgressBar::setValue);
    connect(job_, &BackgroundJob::finished, this, [this, found](const QString& failure) {
        stopSearch(failure);
        if (failure.isEmpty()) {
            advice_ = found;
            showAdvice();
        }
    });
}

void RemedyDialog::stopSearch(const QString& message) {
    job_->disconnect();
    job_->deleteLater();
    job_.clear();
    progress_->hide();
    search_->setText(tr("Search"));
    verdict_->setText(message);
}

void RemedyDialog::showAdvice() {
    table_->clear();
    table_->setHeaderHidden(!advice_);
    report_->setEnabled(advice_ != nullptr);
    method_->setText(advice_ ? breakable(AdviceReport::method(*advice_)) : QString());
    if (!advice_) {
        showOption();
        return;
    }
    verdict_->setText(breakable(AdviceReport::verdict(*advice_)));
    goals_->setText(AdviceReport::goals(*advice_).join(", "));
    const QStringList heads = AdviceReport::heads(*advice_);
    table_->setColumnCount(static_cast<int>(heads.size()));
    table_->setHeaderLabels(heads);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto addRow = [this](const AdviceOption& option) {
        auto* row = new QTreeWidgetItem(table_, AdviceReport::rowOf(*advice_, option));
        row->setToolTip(0, plainToolTip(row->text(0)));
        row->setForeground(1, option.meetsGoals && !option.isHarmful ? theme::ink() : theme::trouble());
        for (int column = 1; column < table_->columnCount(); ++column) {
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            table_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    };
    addRow(advice_->baseline);
    std::ranges::for_each(advice_->options, addRow);
    table_->setCurrentItem(table_->topLevelItem(advice_->recommended() != nullptr ? 1 : 0));
}

void RemedyDialog::showOption() {
    const AdviceOption* chosen =
        advice_ && option() < advice_->options.size() ? &advice_->options[option()] : nullptr;
    apply_->setEnabled(chosen != nullptr);
    properties_->setVisible(chosen != nullptr);
    details_->setVisible(chosen != nullptr);
    properties_->setCode(chosen != nullptr ? chosen->remedy.properties() : QString());
    price_->setText(chosen != nullptr ? breakable("• " + chosen->price.join("\n• ")) : QString());
    rollout_->setText(chosen != nullptr ? breakable(AdviceReport::rolloutOf(*chosen).join('\n')) : QString());
}

} // namespace lab
