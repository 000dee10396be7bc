#include "gui/theme/keyboard_focus.h"

#include "gui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>

namespace lab {

namespace {

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(focused->size());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::highlight(), 3));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }
};

bool takesSpace(const QObject* widget) {
    return qobject_cast<const QAbstractButton*>(widget) != nullptr ||
           qobject_cast<const QComboBox*>(widget) != nullptr;
}

} // namespace

KeyboardFocus::KeyboardFocus(QObject* parent) : QObject(parent) {
    QApplication::instance()->installEventFilter(this);
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress) {
        isKeyboardInUse_ = true;
    } else if (type == QEvent::MouseButtonPress) {
        isKeyboardInUse_ = false;
        delete ring_;
    } else if (type == QEvent::FocusIn && watched->isWidgetType() && !hasRing(watched)) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        auto* widget = static_cast<QWidget*>(watched);
        if (isKeyboardInUse_ && !widget->isWindow() &&
            (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)) {
            delete ring_;
            ring_ = new FocusRing(widget);
        } else if (ring_ != nullptr && ring_->window() == widget->window()) {
            delete ring_;
        }
    } else if (type == QEvent::Resize && hasRing(watched)) {
        ring_->resize(ring_->parentWidget()->size());
    } else if (type == QEvent::ShortcutOverride && hasRing(watched) && takesSpace(watched) &&
               static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return false;
}

bool KeyboardFocus::hasRing(const QObject* widget) const {
    return ring_ != nullptr && ring_->parent() == widget;
}

} // namespace lab
