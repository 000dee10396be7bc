#include "gui/forms/settings_form.h"

#include "gui/theme/widgets.h"
#include "models/scenario/config_parser.h"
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
            if (assignor.groupType() != GroupType::Consumer) {
                suggestions << toText(assignor.name);
            }
        }
        suggestions << toText(setting.defaultValue);
    }
    return suggestions;
}

} // namespace

SettingsForm::SettingsForm(const SettingTable& table, Config own, Config inherited)
    : table_(table), own_(std::move(own)), inherited_(std::move(inherited)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 12, 0);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    const ConfigReader fallback(table, inherited_);
    int row = 0;
    for (const Setting& setting : table) {
        const QString help = QCoreApplication::translate("Settings", setting.help);
        QWidget* editor = makeEditor(setting, toText(fallback.text(setting.key)));
        editor->setFixedWidth(200);
        editor->setAccessibleName(toText(setting.key));
        editor->setAccessibleDescription(help);
        grid->addWidget(makeLabel(toText(setting.key)), row, 0);
        grid->addWidget(makeParagraph(help, "help"), row + 1, 0);
        grid->addWidget(editor, row, 1, 2, 1, Qt::AlignTop);
        QLabel* refusal = makeParagraph({}, "trouble");
        refusals_[std::string(setting.key)] = refusal;
        grid->addWidget(refusal, row + 2, 0, 1, 2);
        grid->setRowMinimumHeight(row + 3, 10);
        row += 4;
    }
    showRefusals();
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

Config SettingsForm::readableConfig() const {
    Config readable;
    for (const auto& [key, text] : config()) {
        const Setting* setting = table_.find(key);
        if (setting == nullptr) {
            continue;
        }
        try {
            readable[key] =
                ConfigParser::parseValue(*setting, Field(toText(key), YamlNode::typed(toText(text))));
        } catch (const InputError&) {
            // The value may be half typed. If it is still invalid when the user accepts, the dialog says why.
            continue;
        }
    }
    return readable;
}

void SettingsForm::showRefusals() {
    const std::vector<BrokenRule> refusals = RefusedSettings::of(table_, readableConfig(), inherited_);
    for (const auto& [key, label] : refusals_) {
        QStringList warnings;
        for (const BrokenRule& refusal : refusals) {
            if (refusal.concerns(key) && !fields_.at(key)->text().isEmpty()) {
                warnings << refusal.warning();
            }
        }
        label->setText(warnings.join('\n'));
        label->setVisible(!warnings.isEmpty());
    }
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
    connect(field, &QLineEdit::textChanged, this, &SettingsForm::showRefusals);
    return editor;
}

} // namespace lab
