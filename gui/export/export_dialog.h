#pragma once

#include "gui/export/export_panel.h"
#include "models/session/background_job.h"

#include <QDialog>

class QListWidget;

namespace lab {

/// Previews the charts of one moment, and saves or copies the chosen one.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// The group that `moment` has chosen is selected at first.
    ExportDialog(ChartData moment, const ChartKind& first, QWidget* parent);

private:
    QLayout* makeChoices();
    const ChartKind& kind() const;
    void refresh();
    void showChart();
    void startReplay();

    ChartData data_;
    std::unique_ptr<BackgroundJob> replay_;
    QListWidget* charts_;
    QComboBox* groups_;
    ExportPanel* panel_;
};

} // namespace lab
