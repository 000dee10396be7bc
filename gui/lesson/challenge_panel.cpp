#include "gui/lesson/challenge_panel.h"

#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLayout>
#include <QLineEdit>
#include <QStringList>

#include <optional>
#include <ranges>
#include <string>
#include <utility>

namespace lab {

namespace {

/// The values that the key can have, if there are few.
QStringList choicesOfKey(const std::string& key) {
    if (const Setting* setting = VariationReader::settingOf(key)) {
        return setting->type == SettingType::Boolean
                   ? QStringList{"true", "false"}
                   : toText(setting->choices).split('|', Qt::SkipEmptyParts);
    }
    if (const ApplicationSetting* setting = ApplicationSetting::find(key)) {
        const QStringList examples = toText(setting->examples).split(", ");
        return examples.front().front().isDigit() ? QStringList() : examples;
    }
    return VariationReader::choicesOf(key);
}

QWidget* widgetWith(QLayout* layout) {
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

} // namespace

ChallengePanel::ChallengePanel(ChallengePlayer& player)
    : player_(player),
      title_(makeParagraph({}, "title")),
      task_(makeParagraph({})),
      form_(new QFormLayout),
      goals_(new QVBoxLayout),
      hints_(makeParagraph({})),
      verdict_(makeParagraph({}, "heading")),
      hint_(new QPushButton(tr("Hint"))) {
    form_->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form_->setVerticalSpacing(3);
    goals_->setSpacing(2);
    auto* close = new QPushButton(tr("Close"));
    close->setAccessibleName(tr("Close the challenge"));
    auto* attempt = new QPushButton(tr("Try it"));
    attempt->setProperty("role", "primary");
    attempt->setToolTip(tr("Run with these values. Nothing else that you change counts."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(close);
    buttons->addWidget(hint_);
    buttons->addWidget(attempt, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 10);
    column->setSpacing(8);
    column->addWidget(title_);
    column->addWidget(
        scrollingColumn({task_, makeLabel(tr("Goals"), "heading"), widgetWith(goals_),
                         makeLabel(tr("You may change"), "heading"), widgetWith(form_), hints_}),
        1);
    column->addWidget(verdict_);
    column->addLayout(buttons);

    connect(close, &QPushButton::clicked, &player_, &ChallengePlayer::close);
    connect(hint_, &QPushButton::clicked, &player_, &ChallengePlayer::showNextHint);
    connect(attempt, &QPushButton::clicked, this, &ChallengePanel::requestTry);
    connect(&player_, &ChallengePlayer::changed, this, &ChallengePanel::refresh);
    refresh();
}

void ChallengePanel::refresh() {
    const bool isNew = std::exchange(shown_, player_.challenge()) != player_.challenge();
    if (!shown_) {
        return;
    }
    if (isNew) {
        title_->setText(shown_->title.current());
        task_->setText(breakable(shown_->task.current()));
        makeFields();
    }
    showGoals();
    QStringList hints;
    for (const Localized<QString>& hint : shown_->hints | std::views::take(player_.hintsShown())) {
        hints << filled(tr("Hint %1: %2"), hints.size() + 1, hint.current());
    }
    hints_->setText(breakable(hints.join("\n\n")));
    hint_->setEnabled(player_.hintsShown() < shown_->hints.size());
    verdict_->setText(player_.attempt() ? player_.attempt()->verdict() : QString());
    verdict_->setVisible(player_.attempt().has_value());
}

void ChallengePanel::makeFields() {
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    fields_.clear();
    for (const auto& [key, first] : shown_->start) {
        QComboBox* field = makeComboBox(key);
        field->setEditable(true);
        field->setCompleter(nullptr);
        field->setInsertPolicy(QComboBox::NoInsert);
        const QStringList choices = choicesOfKey(key.toStdString());
        field->addItems(choices.isEmpty() ? QStringList{first} : choices);
        field->setCurrentText(player_.solution().contains(key) ? player_.solution().at(key) : first);
        if (const Setting* setting = VariationReader::settingOf(key.toStdString())) {
            field->setToolTip(plainToolTip(QCoreApplication::translate("Settings", setting->help)));
        }
        // Queued, as a try opens a dialog, which must not run within the field's own event.
        connect(field->lineEdit(), &QLineEdit::returnPressed, this, &ChallengePanel::requestTry,
                Qt::QueuedConnection);
        form_->addRow(makeLabel(key, "muted"), field);
        fields_[key] = field;
    }
}

void ChallengePanel::showGoals() {
    qDeleteAll(goals_->parentWidget()->findChildren<QLabel*>());
    const std::optional<Attempt>& attempt = player_.attempt();
    for (std::size_t goal = 0; goal < shown_->goals.size(); ++goal) {
        const QString miss = attempt ? attempt->describeMiss(goal) : QString();
        const char* sign = !attempt ? "○" : miss.isEmpty() ? "✓" : "✗";
        goals_->addWidget(makeParagraph(breakable(filled("%1 %2", sign, shown_->goals[goal].text.current())),
                                        miss.isEmpty() ? "" : "trouble"));
        if (!miss.isEmpty()) {
            goals_->addWidget(makeParagraph(breakable(miss), "help"));
        }
    }
}

void ChallengePanel::requestTry() {
    Solution solution;
    for (const auto& [key, field] : fields_) {
        solution[key] = field->currentText().trimmed();
    }
    emit tryRequested(solution);
}

} // namespace lab
