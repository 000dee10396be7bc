#pragma once

#include "models/run/snapshot.h"

#include <QDialog>

#include <vector>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace lab {

/// Plans, executes and verifies a reassignment, as kafka-reassign-partitions does. The run goes on beside it.
class ReassignDialog : public QDialog {
    Q_OBJECT

public:
    /// The snapshot has a partition. Without a plan, it starts with one for the first topic.
    ReassignDialog(SharedSnapshot snapshot, const std::vector<Reassign>& plan, QWidget* parent);

    /// It closes if the snapshot is of another cluster.
    void display(const SharedSnapshot& snapshot);

signals:
    void executed(const std::vector<lab::Action>& moves);

private:
    enum Column {
        Partition,
        Now,
        Planned,
        Status,
    };

    QLayout* makePlanRow();
    QLayout* makeExecuteRow();
    void onTopicChosen();
    void generate();
    void showPlan(const std::vector<Reassign>& plan);
    void execute();
    void verify();
    /// Shows the cause if the work throws an InputError.
    template <typename Work>
    void attempt(Work work);
    TopicId topic() const;
    Brokers parseBrokers(const QString& text) const;

    SharedSnapshot snapshot_;
    /// In step with the table's rows.
    std::vector<Reassign> plan_;
    bool isExecuted_ = false;
    QComboBox* topics_;
    QLineEdit* brokers_;
    QLineEdit* factor_;
    QLineEdit* throttle_;
    QTreeWidget* table_;
    QLabel* problem_;
};

} // namespace lab
