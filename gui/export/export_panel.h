#pragma once

#include "gui/chart/chart.h"
#include "models/session/background_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace lab {

/// The preview of a chart, above the buttons that copy and save it.
class ExportPanel : public QWidget {
    Q_OBJECT

public:
    ExportPanel();

    /// Makes and draws the chart on the thread pool. The previous preview stays up meanwhile.
    void display(std::function<Chart()> make);
    bool hasChart() const { return chart_.has_value(); }
    /// Shows the message in place of a chart.
    void showMessage(const QString& message);
    void saveAs(const QString& path);

signals:
    void closeRequested();

private:
    class Preview;

    QLayout* makeButtons();
    void chooseAndSave();
    void setChart(std::optional<Chart> chart);

    std::optional<Chart> chart_;
    std::unique_ptr<BackgroundJob> drawing_;
    Preview* preview_;
    QLabel* status_;
    QComboBox* format_;
    QPushButton* copy_;
    QPushButton* save_;
};

} // namespace lab
