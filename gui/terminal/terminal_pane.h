#pragma once

#include "models/run/snapshot.h"

#include <QFrame>

class QLabel;

namespace lab {

class CommandInput;
class ScreenView;

/// One terminal: its screen, and below that its prompt.
class TerminalPane : public QFrame {
    Q_OBJECT

public:
    explicit TerminalPane(std::int32_t number);

    void display(const SharedSnapshot& snapshot);

signals:
    void actionRequested(const lab::Action& action);
    void focused();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void enter(const QString& text);
    void press(ControlKey::Verb verb);
    void complete();
    void editFile(const QString& name);

    std::int32_t number_;
    SharedSnapshot snapshot_;
    ScreenView* screen_;
    QLabel* candidates_;
    QLabel* prompt_;
    CommandInput* input_;
};

} // namespace lab
