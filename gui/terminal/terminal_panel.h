#pragma once

#include "models/run/snapshot.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace lab {

class TerminalPane;

/// The terminals of the run, one at a time under their tabs, or side by side.
class TerminalPanel : public QWidget {
    Q_OBJECT

public:
    /// What the user has chosen. It outlasts the widgets.
    struct Choices {
        std::int32_t current = 1;
        bool isSideBySide = false;
    };

    explicit TerminalPanel(Choices& choices);

    void display(const GroupFocus& focus);
    /// Brings that terminal into view, and opens it if need be.
    void select(std::int32_t number);
    /// Leaves only the first terminal open.
    void startOver();

signals:
    void actionRequested(const lab::Action& action);

private:
    struct Tab {
        QPushButton* button = nullptr;
        TerminalPane* pane = nullptr;
    };

    void startTyping(std::int32_t number);
    void openUpTo(std::int32_t number);
    void arrange();
    void label(std::int32_t number);

    Choices& choices_;
    SharedSnapshot snapshot_;
    std::vector<Tab> tabs_;
    QHBoxLayout* tabRow_;
    QPushButton* add_;
    QPushButton* sideBySide_;
    QHBoxLayout* panes_;
};

} // namespace lab
