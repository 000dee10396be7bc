#include "gui/views/compare/compare_tab.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "gui/views/compare/compare_view.h"
#include "models/io/errors.h"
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
    connect(cancel_, &QPushButton::clicked, this,
            [this] { stop(tr("Cancelled. Choose what to compare to start again.")); });
}

void CompareTab::display(const GroupFocus& focus) {
    const GroupFocus previous = std::exchange(focus_, focus);
    view_->display(focus);
    const bool isSameGroup =
        previous.group != nullptr && focus.group != nullptr && previous.group->id == focus.group->id;
    if (!isSameGroup || !focus.snapshot->sharesRunWith(*previous.snapshot)) {
        restart();
    } else if (session_ && focus.snapshot->now != previous.snapshot->now) {
        session_->seek(focus.snapshot->now);
    }
}

void CompareTab::highlight(const QStringList& names) {
    view_->highlight(names);
}

void CompareTab::giveChoices(ChartData& choices) const {
    choices.variation = variation_;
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
    values_->setVisible(Variants::settingOf(variation) != nullptr);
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
    };
    for (const QString& key : Variants::keys()) {
        subject_->addItem(labels.value(key, key), key);
    }
    subject_->setFixedWidth(theme::enlarged(270));
    values_->setAccessibleName(tr("Values"));
    values_->setPlaceholderText(tr("Values, with commas between them"));
    values_->setFixedWidth(260);
    values_->hide();
    auto* quickChart = new QPushButton(tr("Quick chart…"));
    quickChart->setToolTip(tr("Every strategy for topics and consumers that you type, with no simulation"));
    quickChart->setFocusPolicy(Qt::TabFocus);
    connect(quickChart, &QPushButton::clicked, this, &CompareTab::quickChartRequested);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(18, 6, 18, 0);
    bar->setSpacing(8);
    bar->addWidget(makeLabel(tr("Compare"), "muted"));
    for (QWidget* widget : std::initializer_list<QWidget*>{subject_, values_, progress_, cancel_}) {
        bar->addWidget(widget);
    }
    bar->addStretch();
    bar->addWidget(quickChart);
    return bar;
}

void CompareTab::onSubjectChosen() {
    const QString key = subject_->currentData().toString();
    values_->setText(suggestedValues(key));
    values_->setVisible(Variants::settingOf({key.toStdString()}) != nullptr);
    restart();
}

void CompareTab::restart() {
    stop({});
    if (!isVisible() || focus_.group == nullptr || !focus_.snapshot->can.replay) {
        return;
    }
    // The first subject is the strategies, and a share group has only one.
    qobject_cast<QStandardItemModel*>(subject_->model())->item(0)->setEnabled(!focus_.group->isShare());
    try {
        const QString key = subject_->currentData().toString();
        VariantSet variantSet(*focus_.snapshot->scenario,
                              key.isEmpty() ? Variation() : Variants::parse(key, values_->text()),
                              focus_.group - focus_.snapshot->groups.data());
        variation_ = variantSet.variation;
        subject_->setCurrentIndex(std::max(subject_->findData(toText(variation_.key)), 0));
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
}

/// Suggests values to compare: usually the setting's default, and one that contrasts with it.
QString CompareTab::suggestedValues(const QString& key) {
    const Setting* setting = Variants::settingOf({key.toStdString()});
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
