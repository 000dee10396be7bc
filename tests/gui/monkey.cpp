#include "tests/gui/monkey.h"

#include "gui/window/transport_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTest>
#include <QTimer>

namespace lab::test {

namespace {

bool isOutOfBounds(const QAction& action) {
    return action.shortcut() == QKeySequence(Qt::CTRL | Qt::Key_Q) ||
           (action.menu() != nullptr && action.text().remove('&').contains("Kafka"));
}

void collectCommands(const QWidget& menu, std::vector<QAction*>& commands) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator() || isOutOfBounds(*action)) {
            continue;
        }
        if (action->menu() != nullptr) {
            collectCommands(*action->menu(), commands);
        } else {
            commands.push_back(action);
        }
    }
}

} // namespace

void Monkey::makeMoves(int count) {
    movesLeft_ = count;
    scheduleMove();
    while (movesLeft_ > 0 || depth_ > 0 || &front() != &window_) {
        QTest::qWait(20);
    }
}

/// Each move schedules the next before it runs, because a move that opens a dialog returns only when a later
/// move has closed it.
void Monkey::scheduleMove() {
    QTimer::singleShot(dice_.oneOf({1, 5, 5, 40}), this, [this] {
        scheduleMove();
        const QScopedValueRollback nested(depth_, depth_ + 1);
        move();
    });
}

void Monkey::move() {
    QWidget& top = front();
    const bool isInDialog = &top != &window_;
    // While the window waits for work without a dialog, it holds the user's input back.
    if (!isInDialog && depth_ > 1) {
        return;
    }
    if (isInDialog && (movesLeft_ <= 0 || qobject_cast<QFileDialog*>(&top) != nullptr || dice_.percent(10))) {
        auto* dialog = qobject_cast<QDialog*>(&top);
        dialog != nullptr ? dialog->reject() : top.hide();
    } else if (movesLeft_ > 0) {
        --movesLeft_;
        (this->*dice_.oneOf({&Monkey::triggerAction, &Monkey::triggerAction, &Monkey::pressButton,
                             &Monkey::pressButton, &Monkey::pressButton, &Monkey::useMouse, &Monkey::useMouse,
                             &Monkey::useMouse, &Monkey::pressKey, &Monkey::typeText, &Monkey::chooseItem,
                             &Monkey::search, &Monkey::resize}))();
    }
}

QWidget& Monkey::front() const {
    QWidget* top = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                : QApplication::activeModalWidget();
    return top != nullptr ? *top : window_;
}

template <typename Widget>
Widget* Monkey::anyOnView() {
    std::vector<Widget*> found;
    for (Widget* widget : front().findChildren<Widget*>()) {
        if (widget->isVisible() && widget->isEnabled() && !widget->size().isEmpty() &&
            !widget->inherits("QMenuBar")) {
            found.push_back(widget);
        }
    }
    return found.empty() ? nullptr : dice_.oneOf(found);
}

void Monkey::triggerAction() {
    std::vector<QAction*> commands;
    auto* popup = qobject_cast<QMenu*>(&front());
    const QWidget* menu = popup != nullptr ? static_cast<QWidget*>(popup) : front().findChild<QMenuBar*>();
    if (menu != nullptr && menu->isVisible()) {
        collectCommands(*menu, commands);
    }
    if (popup != nullptr) {
        popup->hide();
    }
    if (!commands.empty()) {
        dice_.oneOf(commands)->trigger();
    }
}

void Monkey::pressButton() {
    if (auto* button = anyOnView<QAbstractButton>()) {
        button->click();
    }
}

/// A click, a drag or a turn of the wheel, on whatever lies at a point.
void Monkey::useMouse() {
    const QPoint place{dice_.between(0, front().width() - 1), dice_.between(0, front().height() - 1)};
    const QPointer<QWidget> widget = front().childAt(place);
    if (widget == nullptr || widget->inherits("QMenuBar")) {
        return;
    }
    const QPoint from = widget->mapFrom(&front(), place);
    const QPoint to =
        from + (dice_.percent(40) ? QPoint{dice_.between(-300, 300), dice_.between(-150, 150)} : QPoint());
    const QPoint global = widget->mapToGlobal(from);
    QWheelEvent wheel(from, global, {}, {0, dice_.oneOf({-240, 240})}, {},
                      dice_.oneOf({Qt::NoModifier, Qt::ControlModifier}), Qt::NoScrollPhase, false);
    QContextMenuEvent menu(QContextMenuEvent::Mouse, from, global);
    QHelpEvent toolTip(QEvent::ToolTip, from, global);
    QMouseEvent press(QEvent::MouseButtonPress, from, global, Qt::LeftButton, Qt::LeftButton, {});
    QMouseEvent drag(QEvent::MouseMove, to, global + to - from, Qt::NoButton, Qt::LeftButton, {});
    QMouseEvent release(QEvent::MouseButtonRelease, to, global + to - from, Qt::LeftButton, {}, {});
    QMouseEvent again(QEvent::MouseButtonDblClick, from, global, Qt::LeftButton, Qt::LeftButton, {});
    using Gesture = std::vector<QEvent*>;
    const Gesture click{&press, &drag, &release};
    for (QEvent* event : dice_.oneOf<Gesture>(
             {click, click, click, {&press, &release, &again, &release}, {&wheel}, {&menu}, {&toolTip}})) {
        if (widget != nullptr) {
            QApplication::sendEvent(widget, event);
        }
    }
}

void Monkey::pressKey() {
    const Qt::Key key = dice_.oneOf({Qt::Key_Tab, Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_PageDown,
                                     Qt::Key_PageUp, Qt::Key_Delete, Qt::Key_P, Qt::Key_B});
    QKeyEvent press(QEvent::KeyPress, key, {});
    QWidget* focus = front().focusWidget();
    QApplication::sendEvent(focus != nullptr && !focus->inherits("QMenuBar") ? focus : &front(), &press);
}

void Monkey::typeText() {
    if (auto* field = anyOnView<QLineEdit>()) {
        field->setText(dice_.oneOf({"", "0", "1", "2", "9", "-1", "3s", "first", "first-1", "C0", "C9",
                                    "<b>组</b>", "%1", "a:3,b:2"}));
    }
}

/// The search box is hidden in a small run, so typeText() would seldom reach it.
void Monkey::search() {
    if (auto* bar = anyOnView<TransportBar>()) {
        bar->startSearch();
        bar->findChild<QLineEdit*>()->setText(dice_.oneOf({"", "C0", "first-1", "nobody"}));
    }
}

void Monkey::chooseItem() {
    if (const QPointer<QComboBox> box = anyOnView<QComboBox>(); box != nullptr && box->count() > 0) {
        const int index = dice_.between(0, box->count() - 1);
        box->setCurrentIndex(index);
        if (box != nullptr) {
            emit box->activated(index);
        }
    }
}

void Monkey::resize() {
    window_.resize(dice_.oneOf({QSize(1024, 600), QSize(1280, 720), QSize(1600, 900)}));
}

} // namespace lab::test
