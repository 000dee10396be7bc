#include "gui/views/compare/options_dialog.h"

#include "gui/theme/widgets.h"
#include "models/io/errors.h"
#include "models/text/words.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStringList>
#include <QVBoxLayout>

#include <algorithm>

namespace lab {

OptionsDialog::OptionsDialog(const Variation& present, QWidget* parent)
    : QDialog(parent), grid_(new QGridLayout), problem_(makeParagraph({}, "trouble")) {
    setWindowTitle(tr("Options to compare"));
    int column = 0;
    for (const QString& head : {tr("Name"), tr("Strategy"), QString(), tr("Other changes")}) {
        grid_->addWidget(makeLabel(head, "muted"), 0, column++);
    }
    grid_->setColumnMinimumWidth(0, 190);
    grid_->setColumnStretch(3, 1);
    for (std::size_t row = 0; row < present.options.size(); ++row) {
        addRow(toText(present.values[row]), present.options[row]);
    }
    if (rows_.empty()) {
        addRow(tr("the present settings"), {});
        addRow(tr("static"), VariationReader::parseChanges("static-membership=on"));
        addRow(tr("cooperative"), VariationReader::parseChanges("strategy=cooperative-sticky"));
        addRow("KIP-848", VariationReader::parseChanges("strategy=uniform"));
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* more = buttons->addButton(tr("Add a row"), QDialogButtonBox::ResetRole);
    connect(more, &QPushButton::clicked, this, [this, more] {
        addRow({}, {});
        more->setEnabled(std::ssize(rows_) < VariationReader::kMaxOptions);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &OptionsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OptionsDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(makeParagraph(
        tr("Each row runs the scenario with its changes. A row without a name and a change is left out."),
        "muted"));
    layout->addLayout(grid_);
    layout->addStretch();
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {900, 340});
}

void OptionsDialog::accept() {
    QStringList options;
    for (const Row& row : rows_) {
        const QString strategy =
            row.strategy->currentIndex() > 0 ? "strategy=" + row.strategy->currentText() : QString();
        const QString changes =
            QStringList{strategy, row.isStatic->isChecked() ? "static-membership=on" : "", row.others->text()}
                .join(' ')
                .simplified();
        // In an option's text, these would end its name.
        const QString name = row.name->text().replace(QRegularExpression("[:：=]"), " ").trimmed();
        if (!name.isEmpty() || !changes.isEmpty()) {
            options << name + ": " + changes;
        }
    }
    try {
        variation_ = VariationReader::parseAll({}, options.isEmpty() ? QStringList{tr("the present settings")}
                                                                     : options);
        QDialog::accept();
    } catch (const InputError& error) {
        problem_->setText(error.diagnostic().cause);
    }
}

void OptionsDialog::addRow(const QString& name, std::vector<VariedValue> changes) {
    const Row row{new QLineEdit(name), makeComboBox(tr("Strategy")), new QCheckBox(tr("static members")),
                  new QLineEdit};
    row.strategy->addItems(QStringList{tr("unchanged")} + VariationReader::choicesOf(Variation::kStrategy));
    std::erase_if(changes, [&row](const VariedValue& change) {
        const int strategy =
            change.key == Variation::kStrategy ? row.strategy->findText(toText(change.value)) : -1;
        const bool isStatic = change.key == Variation::kStaticMembership && change.value == "on";
        row.strategy->setCurrentIndex(std::max(row.strategy->currentIndex(), strategy));
        row.isStatic->setChecked(row.isStatic->isChecked() || isStatic);
        return strategy > 0 || isStatic;
    });
    row.name->setAccessibleName(tr("Name"));
    row.others->setAccessibleName(tr("Other changes"));
    row.others->setText(VariationReader::textOf(changes));
    row.others->setPlaceholderText(rows_.empty() ? tr("as in session.timeout.ms=10s consumers=12")
                                                 : QString());
    rows_.push_back(row);
    int column = 0;
    for (QWidget* cell : std::initializer_list<QWidget*>{row.name, row.strategy, row.isStatic, row.others}) {
        grid_->addWidget(cell, static_cast<int>(rows_.size()), column++);
    }
}

} // namespace lab
