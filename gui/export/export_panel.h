#pragma once

#include "gui/export/chart.h"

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

    void display(Chart chart);
    /// In place of a chart.
    void showMessage(const QString& message);
    void saveAs(const QString& path);

signals:
    void closeRequested();

private:
    class Preview;

    QLayout* makeButtons();
    void chooseAndSave();

    std::optional<Chart> chart_;
    Preview* preview_;
    QLabel* status_;
    QComboBox* format_;
    QPushButton* copy_;
    QPushButton* save_;
};

} // namespace lab
