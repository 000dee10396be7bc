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

/// Plans, executes and verifies a reassignment, as kafka-reassign-partitions does. The run keeps playing
/// while the dialog is open.
class ReassignDialog : public QDialog {
    Q_OBJECT

public:
    /// The snapshot must have at least one partition. If `plan` is empty, the dialog generates one for the
    /// first topic.
    ReassignDialog(SharedSnapshot snapshot, const std::vector<Reassign>& plan, QWidget* parent);

    /// Closes the dialog if the plan may no longer apply: the snapshot is earlier, or has another setup or
    /// other topics.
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
    /// One move for each of the table's rows, in the same order.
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
