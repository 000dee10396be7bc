#include "gui/lesson/choice_button.h"

#include "gui/canvas/canvas.h"

namespace lab {

namespace {

constexpr QMargins kAroundChoice(34, 7, 8, 7);
constexpr int kChoiceSize = 16;

} // namespace

ChoiceButton::ChoiceButton() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void ChoiceButton::setChoice(const QString& choice) {
    choice_ = choice;
    setAccessibleName(choice);
    setVisible(!choice.isEmpty());
    updateGeometry();
    update();
}

int ChoiceButton::heightForWidth(int width) const {
    const qreal height =
        TextStyle{kChoiceSize}.heightOf(choice_, QSize(width, 0).shrunkBy(kAroundChoice).width());
    return QSize(0, qRound(height)).grownBy(kAroundChoice).height();
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter);
    const QRectF box = QRectF(rect()).adjusted(1, 1, -1, -1);
    canvas.box(box, isChecked() || underMouse() ? theme::backdrop() : theme::paper(), 6);
    canvas.outline(box, isChecked() || hasFocus() ? theme::ink() : theme::faint(), 6, isChecked() ? 2 : 1);
    const QRectF dot(11, box.center().y() - 7, 14, 14);
    canvas.outline(dot, theme::muted(), 7, 1.5);
    if (isChecked()) {
        canvas.box(dot.adjusted(3, 3, -3, -3), theme::ink(), 4);
    }
    canvas.paragraph(rect().marginsRemoved(kAroundChoice), choice_, {kChoiceSize});
}

} // namespace lab
