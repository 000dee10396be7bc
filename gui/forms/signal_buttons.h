#pragma once

#include "broker/sim/ledger/event.h"

#include <QWidget>

class QPushButton;

namespace lab {

/// A row of buttons for the signals that apply to a process as it is now: Kill, Close, Freeze, Thaw, Restart.
class SignalButtons : public QWidget {
    Q_OBJECT

public:
    enum class Subject {
        Client,
        Broker,
    };

    struct Choice {
        ProcessSignal verb;
        QString label;
        QString help;
    };

    static std::vector<Choice> choicesFor(Subject subject, ProcessState state);

    explicit SignalButtons(Subject subject, QWidget* parent = nullptr, std::size_t mostButtons = 3);

    void display(const std::string& node, ProcessState state);
    /// Under a style sheet, buttons do not inherit their parent's font.
    void setButtonFont(const QFont& font);

signals:
    void actionRequested(const lab::Action& action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Subject subject_;
    std::string node_;
    std::optional<ProcessState> state_;
    std::vector<Choice> choices_;
    /// The buttons are relabelled rather than replaced, so that they keep the keyboard focus.
    std::vector<QPushButton*> buttons_;
};

} // namespace lab
