#pragma once

#include <QObject>
#include <QPointer>

namespace lab {

/// Puts a ring on whatever Tab has reached, in any window. The space bar then presses that, and not Play.
class KeyboardFocus : public QObject {
public:
    explicit KeyboardFocus(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasRing(const QObject* widget) const;

    QPointer<QWidget> ring_;
    /// Qt gives the same reason when it moves the focus off a widget that a click has hidden.
    bool isKeyboardInUse_ = false;
};

} // namespace lab
