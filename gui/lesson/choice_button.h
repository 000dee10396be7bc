#pragma once

#include <QAbstractButton>

namespace lab {

/// One of a prediction's choices. Unlike Qt's buttons, it wraps its text.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceButton();

    void setChoice(const QString& choice);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Kept apart from the button's own text(), in which an ampersand would make a shortcut.
    QString choice_;
};

} // namespace lab
