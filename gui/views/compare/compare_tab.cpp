#include "gui/views/compare/compare_tab.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "gui/views/compare/compare_view.h"
#include "gui/views/compare/options_dialog.h"
#include "models/io/errors.h"
#include "models/scenario/scenario_file.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QStandardItemModel>

namespace lab {

CompareTab::CompareTab()
    : subject_(makeComboBox(tr("What to compare"))),
      values_(new QLineEdit),
      options_(new QPushButton(tr("Edit…"))),
      shown_(makeComboBox(tr("What to show"))),
      toEnd_(new QPushButton(tr("To the end"))),
      progress_(makeLabel({}, "muted")),
      cancel_(new QPushButton(tr("Cancel"))),
      view_(new CompareView) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(view_->inScrollArea(), 1);
    showProgress(1);

    connect(subject_, &QComboBox::activated, this, &CompareTab::onSubjectChosen);
    connect(values_, &QLineEdit::editingFinished, this, &CompareTab::restart);
    connect(options_, &QPushButton::clicked, this, &CompareTab::editOptions);
    connect(shown_, &QComboBox::activated, this, [this] { view_->setLagMeasure(lagMeasure()); });
    connect(toEnd_, &QPushButton::clicked, this,
            [this] { emit seekRequested(ScenarioFile::endWithActions(*focus_.snapshot->scenario)); });
    connect(cancel_, &QPushButton::clicked, this,
            [this] { stop(tr("Cancelled. Choose what to compare to start again.")); });
}

void CompareTab::display(const GroupFocus& focus) {
    const GroupFocus previous = std::exchange(focus_, focus);
    view_->display(focus);
    toEnd_->setEnabled(focus.snapshot->now < ScenarioFile::endWithActions(*focus.snapshot->scenario));
    const bool isSameGroup =
        previous.group != nullptr && focus.group != nullptr && previous.group->id == focus.group->id;
    if (!isSameGroup || !focus.snapshot->sharesRunWith(*previous.snapshot)) {
        restart();
    } else if (session_ && focus.snapshot->now != previous.snapshot->now) {
        session_->seek(focus.snapshot->now);
    }
}

int CompareTab::leastHeight() const {
    const int barHeight = layout()->itemAt(0)->sizeHint().height();
    // The rows come after the runs are done, and the page should not grow when they do.
    return std::max(barHeight + view_->leastHeight(), ViewPage::leastHeight());
}

void CompareTab::highlight(const QStringList& names) {
    view_->highlight(names);
}

void CompareTab::giveChoices(ChartData& choices) const {
    choices.variation = variation_;
    choices.lagMeasure = lagMeasure();
    choices.comparison = comparison();
}

void CompareTab::takeChoices(const ChartData& choices) {
    const Variation& variation = choices.variation;
    QStringList values;
    for (const std::string& value : variation.values) {
        values << toText(value);
    }
    variation_ = variation;
    subject_->setCurrentIndex(std::max(subject_->findData(toText(variation.key)), 0));
    values_->setText(values.join(", "));
    values_->setCursorPosition(0);
    givenOptions_ = variation.options.empty() ? givenOptions_ : variation;
    setLagMeasure(choices.lagMeasure);
    showChoices();
    restart();
}

std::shared_ptr<const Comparison> CompareTab::comparison() const {
    const std::shared_ptr<const Comparison>& latest = view_->comparison();
    return latest && latest->at == focus_.snapshot->now ? latest : nullptr;
}

void CompareTab::showEvent(QShowEvent* /*event*/) {
    restart();
}

void CompareTab::hideEvent(QHideEvent* /*event*/) {
    stop({});
}

QLayout* CompareTab::makeBar() {
    subject_->addItem(tr("The strategies"));
    const QMap<QString, QString> labels{
        {toText(Variation::kKafkaVersion), tr("The versions of Kafka")},
        {toText(Variation::kGroupType), tr("Consumer group and share group")},
        {toText(Variation::kStaticMembership), tr("Static membership, off and on")},
        {"consumers", tr("The number of consumers")},
    };
    subject_->addItem(tr("Options of your own…"), toText(Variation::kOptions));
    for (const QString& key : VariationReader::keys()) {
        if (key != toText(Variation::kStrategy)) {
            subject_->addItem(labels.value(key, key), key);
        }
    }
    // After the first, these are in the order of LagMeasure.
    shown_->addItems({tr("The last change"), tr("Whole run, lag by commit"), tr("Whole run, lag by position"),
                      tr("Whole run, lag in seconds")});
    options_->hide();
    toEnd_->setEnabled(false);
    subject_->setFixedWidth(theme::enlarged(270));
    values_->setAccessibleName(tr("Values"));
    values_->setPlaceholderText(tr("Values, with commas between them"));
    values_->setMinimumWidth(110);
    values_->setMaximumWidth(260);
    values_->hide();
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(18, 6, 18, 0);
    bar->setSpacing(8);
    bar->addWidget(makeLabel(tr("Compare"), "muted"));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{subject_, values_, options_, shown_, toEnd_, progress_, cancel_}) {
        bar->addWidget(widget);
    }
    bar->addStretch();
    makeButtons(*bar);
    return bar;
}

void CompareTab::makeButtons(QHBoxLayout& bar) {
    auto* quickChart = new QPushButton(tr("Quick chart…"));
    quickChart->setToolTip(tr("Every strategy for topics and consumers that you type, with no simulation"));
    connect(quickChart, &QPushButton::clicked, this, &CompareTab::quickChartRequested);
    toEnd_->setToolTip(tr("Run until every action is over"));
    for (QPushButton* button : {quickChart, toEnd_, options_}) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    // A projector has no room for it, and the File menu has it too.
    quickChart->setParent(this);
    quickChart->setVisible(!theme::isLargeType());
    bar.addWidget(quickChart);
}

void CompareTab::onSubjectChosen() {
    const QString key = subject_->currentData().toString();
    values_->setText(suggestedValues(key));
    showChoices();
    if (key == toText(Variation::kOptions)) {
        editOptions();
    } else {
        restart();
    }
}

void CompareTab::editOptions() {
    OptionsDialog dialog(givenOptions_, this);
    if (dialog.exec() == QDialog::Accepted) {
        givenOptions_ = dialog.variation();
        // A restart while the dialog was open has gone back to the strategies.
        subject_->setCurrentIndex(subject_->findData(toText(Variation::kOptions)));
        setLagMeasure(lagMeasure().value_or(LagMeasure::InSeconds));
    }
    restart();
}

void CompareTab::showChoices() {
    const std::string key = subject_->currentData().toString().toStdString();
    options_->setVisible(key == Variation::kOptions);
    values_->setVisible(VariationReader::settingOf(key) != nullptr ||
                        ApplicationSetting::find(key) != nullptr);
}

void CompareTab::setLagMeasure(std::optional<LagMeasure> measure) {
    shown_->setCurrentIndex(measure ? static_cast<int>(*measure) + 1 : 0);
    view_->setLagMeasure(measure);
}

std::optional<LagMeasure> CompareTab::lagMeasure() const {
    return shown_->currentIndex() > 0 ? std::optional(static_cast<LagMeasure>(shown_->currentIndex() - 1))
                                      : std::nullopt;
}

Variation CompareTab::chosenVariation() const {
    const QString key = subject_->currentData().toString();
    if (key == toText(Variation::kOptions)) {
        return givenOptions_;
    }
    return key.isEmpty() ? Variation() : VariationReader::parse(key, values_->text());
}

void CompareTab::restart() {
    stop({});
    if (!isVisible() || focus_.group == nullptr || !focus_.snapshot->can.replay) {
        return;
    }
    // The first subject is the strategies, and a share group has only one.
    qobject_cast<QStandardItemModel*>(subject_->model())->item(0)->setEnabled(!focus_.group->isShare());
    try {
        VariantSet variantSet(*focus_.snapshot->scenario, chosenVariation(),
                              focus_.group - focus_.snapshot->groups.data());
        variation_ = variantSet.variation;
        subject_->setCurrentIndex(std::max(subject_->findData(toText(variation_.key)), 0));
        showChoices();
        session_ = std::make_unique<CompareSession>(std::move(variantSet));
    } catch (const InputError& error) {
        stop(filled(tr("Nothing to compare: %1."), error.diagnostic().cause));
        return;
    }
    connect(session_.get(), &CompareSession::progressed, this, &CompareTab::showProgress);
    // The connection is queued, as stop() destroys the sender. By the time that it is delivered, a new
    // session may have replaced the failed one.
    const auto stopIfCurrent = [this, failed = QPointer(session_.get())](const QString& message) {
        if (failed) {
            stop(message);
        }
    };
    connect(session_.get(), &CompareSession::failed, this, stopIfCurrent, Qt::QueuedConnection);
    connect(session_.get(), &CompareSession::compared, this,
            [this](const std::shared_ptr<const Comparison>& comparison) {
                showProgress(1);
                view_->setComparison(comparison);
            });
    session_->seek(focus_.snapshot->now);
}

void CompareTab::stop(const QString& message) {
    session_.reset();
    showProgress(1);
    view_->setComparison(nullptr, message);
}

void CompareTab::showProgress(double fraction) {
    progress_->setText(filled(tr("Catching up: %1%"), static_cast<int>(fraction * 100)));
    progress_->setVisible(fraction < 1);
    cancel_->setVisible(fraction < 1);
    toEnd_->setVisible(fraction >= 1);
}

/// Suggests values to compare: usually the setting's default, and one that contrasts with it.
QString CompareTab::suggestedValues(const QString& key) {
    if (const ApplicationSetting* own = ApplicationSetting::find(key.toStdString())) {
        return toText(own->examples);
    }
    const Setting* setting = VariationReader::settingOf(key.toStdString());
    if (setting == nullptr || setting->type == SettingType::Text) {
        return setting != nullptr ? "uniform, range" : "";
    }
    if (setting->key == "session.timeout.ms" || setting->key == "group.consumer.session.timeout.ms") {
        return "10s, 45s";
    }
    if (setting->type == SettingType::Integer) {
        const std::int64_t usual = toText(setting->defaultValue).toLongLong();
        const auto write = [&](std::int64_t value) {
            return key.endsWith(".ms") && Duration(value) <= std::chrono::days(30)
                       ? toText(formatDuration(Duration(value)))
                       : toText(value);
        };
        return filled("%1, %2", write(usual >= 5 ? usual / 5 : usual + 2), write(usual));
    }
    if (setting->type == SettingType::Choice) {
        return toText(setting->choices).remove("|compact,delete").replace('|', ", ");
    }
    return setting->type == SettingType::Boolean ? "true, false"
           : setting->type == SettingType::Ratio ? "0.1, 0.5"
                                                 : "range, cooperative-sticky";
}

} // namespace lab
