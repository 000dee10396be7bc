#include "gui/forms/settings_form.h"

#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace lab {

namespace {

QStringList suggestionsFor(const Setting& setting) {
    if (setting.key == kRemoteAssignorKey) {
        return {"uniform", "range"};
    }
    if (setting.type == SettingType::Boolean) {
        return {"true", "false"};
    }
    QStringList suggestions = toText(setting.choices).split('|', Qt::SkipEmptyParts);
    if (setting.type == SettingType::Strategies) {
        for (const Assignor& assignor : assignors()) {
            if (assignor.protocol != RebalanceProtocol::Consumer) {
                suggestions << toText(assignor.name);
            }
        }
        suggestions << toText(setting.defaultValue);
    }
    return suggestions;
}

} // namespace

SettingsForm::SettingsForm(Scope scope, Config own, const Config& inherited) : own_(std::move(own)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 12, 0);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    const ConfigReader fallback(scope, inherited);
    int row = 0;
    for (const Setting& setting : settingsOf(scope)) {
        const QString help = QCoreApplication::translate("Settings", setting.help);
        QWidget* editor = makeEditor(setting, toText(fallback.text(setting.key)));
        editor->setFixedWidth(230);
        editor->setAccessibleName(toText(setting.key));
        editor->setAccessibleDescription(help);
        grid->addWidget(makeLabel(toText(setting.key)), row, 0);
        grid->addWidget(makeParagraph(help, "help"), row + 1, 0);
        grid->addWidget(editor, row, 1, 2, 1, Qt::AlignTop);
        grid->setRowMinimumHeight(row + 2, 10);
        row += 3;
    }
}

Config SettingsForm::config() const {
    Config config = own_;
    for (const auto& [key, field] : fields_) {
        config.erase(key);
        if (const QString value = field->text().trimmed(); !value.isEmpty()) {
            config[key] = value.toStdString();
        }
    }
    return config;
}

QWidget* SettingsForm::makeEditor(const Setting& setting, const QString& inherited) {
    auto* field = new QLineEdit;
    QWidget* editor = field;
    if (const QStringList suggestions = suggestionsFor(setting); !suggestions.isEmpty()) {
        QComboBox* box = makeComboBox({});
        box->addItems(QStringList{QString()} + suggestions);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setLineEdit(field);
        editor = box;
    }
    const auto value = own_.find(setting.key);
    field->setText(value == own_.end() ? QString() : toText(value->second));
    field->setPlaceholderText(inherited);
    fields_[std::string(setting.key)] = field;
    return editor;
}

} // namespace lab
