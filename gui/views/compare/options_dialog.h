#pragma once

#include "models/compare/variation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QString>
#include <QWidget>

#include <vector>

namespace lab {

/// Asks for the rows of a comparison, each of which may change several things.
class OptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// Unless `present` has options, the dialog starts with those of the usual question about deploys.
    OptionsDialog(const Variation& present, QWidget* parent);

    /// Valid once the dialog has been accepted.
    const Variation& variation() const { return variation_; }
    void accept() override;

private:
    struct Row {
        QLineEdit* name;
        QComboBox* strategy;
        QCheckBox* isStatic;
        QLineEdit* others;
    };

    void addRow(const QString& name, std::vector<VariedValue> changes);

    Variation variation_;
    std::vector<Row> rows_;
    QGridLayout* grid_;
    QLabel* problem_;
};

} // namespace lab
