#pragma once

#include "gui/views/log/log_page_view.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lab {

/// Chooses a replica, shows its log, and steps through the lookup of an offset.
class LogTab : public QWidget {
    Q_OBJECT

public:
    LogTab();

    void display(const GroupFocus& focus);
    const LogCursor& logCursor() const { return page_->logCursor(); }
    /// Without a broker it is the leader's.
    void open(const PartitionName& partition, std::optional<BrokerId> broker);
    void setLogCursor(const LogCursor& cursor);

signals:
    void logChosen(const lab::PartitionName& partition, std::optional<lab::BrokerId> broker);

protected:
    void showEvent(QShowEvent* event) override;

private:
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
