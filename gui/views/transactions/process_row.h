#pragma once

#include "models/run/transaction_view.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lab {

class SignalButtons;

/// One process of a transactional id: what it is doing, and the buttons that act on it.
class ProcessRow : public QWidget {
    Q_OBJECT

public:
    ProcessRow();

    void display(const TransactionalProcess& process);

signals:
    void actionRequested(const lab::Action& action);

private:
    QPushButton* makeEndButton(const QString& text, const QString& help, TransactionResult result);
    static QString describe(const TransactionalProcess& process);

    std::string name_;
    QLabel* title_;
    QLabel* status_;
    QPushButton* commit_;
    QPushButton* abort_;
    SignalButtons* signalButtons_;
};

} // namespace lab
