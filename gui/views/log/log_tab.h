#pragma once

#include "gui/views/common/view_page.h"
#include "gui/views/log/log_page_view.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lab {

/// Chooses a replica, shows its log, and steps through the lookup of an offset.
class LogTab : public QWidget, public ViewPage {
    Q_OBJECT

public:
    LogTab();

    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    void takeChoices(const ChartData& choices) override;
    void giveChoices(ChartData& choices) const override;
    /// Shows the partition's log on that broker, or on the leader if `broker` is empty.
    void open(const PartitionName& partition, std::optional<BrokerId> broker);

signals:
    void logChosen(const lab::PartitionName& partition, std::optional<lab::BrokerId> broker);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void setLogCursor(const LogCursor& cursor);
    void refresh();
    void onChoice();
    void step();
    void endLookup();

    SharedSnapshot snapshot_;
    std::optional<BrokerId> broker_;
    QComboBox* partitions_;
    QComboBox* replicas_;
    QLabel* summary_;
    QLineEdit* offset_;
    QPushButton* step_;
    LogPageView* page_;
};

} // namespace lab
