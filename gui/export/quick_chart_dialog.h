#pragma once

#include "gui/export/export_panel.h"
#include "models/assign/quick_chart.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QTableWidget;
class QTableWidgetItem;

namespace lab {

/// Draws every strategy's plan for topics and consumers as they are typed, and saves or copies the chart.
class QuickChartDialog : public QDialog {
    Q_OBJECT

public:
    explicit QuickChartDialog(QWidget* parent);

private:
    QLayout* makeInputs();
    void refresh();
    void showMembers(const AssignRequest& request);
    void onCellChanged(const QTableWidgetItem* cell);

    // The user's choices are kept by name, so that they survive edits to the lists of topics and consumers.
    std::map<QString, QuickChart::Fate> fates_;
    std::set<std::pair<QString, QString>> unsubscribed_;

    QLineEdit* topics_;
    QLineEdit* consumers_;
    QTableWidget* members_;
    ExportPanel* panel_;
    QTimer pause_;
};

} // namespace lab
