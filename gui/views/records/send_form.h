#pragma once

#include "gui/forms/signal_buttons.h"
#include "models/run/snapshot.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace lab {

/// A form that makes a producer send a record that the user types, or a burst of records.
class SendForm : public QWidget {
    Q_OBJECT

public:
    SendForm();

    void display(const SharedSnapshot& snapshot);
    /// Chooses the producer, and puts the cursor into the value.
    void startTyping(const std::string& producer);

signals:
    void actionRequested(const lab::Action& action);

private:
    /// Null if there are no producers.
    const ProducerView* producer() const;
    void showProducer();
    void send();

    SharedSnapshot snapshot_;
    QComboBox* producers_;
    QLineEdit* key_;
    QLineEdit* value_;
    QSpinBox* partition_;
    QSpinBox* count_;
    QCheckBox* poison_;
    QPushButton* send_;
    QLabel* status_;
    SignalButtons* signalButtons_;
};

} // namespace lab
