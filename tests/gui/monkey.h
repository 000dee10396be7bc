#pragma once

#include "tests/campaign/dice.h"

#include <QObject>
#include <QWidget>

namespace lab::test {

/// Uses a window at random, with its dialogs and menus. It opens no file and no socket.
class Monkey : public QObject {
public:
    Monkey(QWidget& window, std::uint64_t seed) : window_(window), dice_(seed) {}

    /// Returns once all moves are made and all dialogs are closed.
    void makeMoves(int count);

private:
    void scheduleMove();
    void move();
    QWidget& front() const;
    template <typename Widget>
    Widget* anyOnView();
    void triggerAction();
    void pressButton();
    void useMouse();
    void pressKey();
    void typeText();
    void search();
    void chooseItem();
    void resize();

    QWidget& window_;
    Dice dice_;
    int movesLeft_ = 0;
    /// How many moves are waiting for the dialogs that they have opened.
    int depth_ = 0;
};

} // namespace lab::test
