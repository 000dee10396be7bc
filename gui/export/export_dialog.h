#pragma once

#include "gui/export/chart.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace lab {

class BackgroundJob;

/// Previews the charts of one moment, and saves or copies the chosen one.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The choice of groups is preset to that of `moment`.
    ExportDialog(ChartData moment, const ChartKind& first, QWidget* parent);

    void saveAs(const QString& path);

private:
    class Preview;

    QLayout* makeChoices();
    QLayout* makeButtons();
    const ChartKind& kind() const;
    void refresh();
    void startComparison();
    void chooseAndSave();

    ChartData data_;
    BackgroundJob* comparisonJob_ = nullptr;
    bool hasComparisonFailed_ = false;
    QListWidget* charts_;
    QComboBox* groups_;
    QComboBox* format_;
    Preview* preview_;
    QLabel* status_;
    QPushButton* copy_;
    QPushButton* save_;
};

} // namespace lab
