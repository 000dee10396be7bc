#pragma once

#include <QObject>
#include <QPointer>

namespace lab {

/// Puts a ring on the widget that Tab has reached, in any window. The space bar then presses that widget
/// instead of starting or pausing the run.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasRing(const QObject* widget) const;

    QPointer<QWidget> ring_;
    /// TabFocusReason alone is not proof of a key press: Qt also gives that reason when it moves the focus
    /// off a widget that a click has hidden.
    bool isKeyboardInUse_ = false;
};

} // namespace lab
