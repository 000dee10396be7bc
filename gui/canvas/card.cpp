#include "gui/canvas/card.h"

#include "models/text/words.h"

namespace lab {

void Card::paintFrame(Canvas& canvas, const QRectF& box) const {
    constexpr qreal kStripeHeight = 6;
    canvas.box(box, isUp ? theme::paper() : theme::backdrop(), kRadius);
    canvas.outline(box, isInTrouble ? theme::trouble() : theme::rule(), kRadius, isInTrouble ? 1.5 : 1);
    canvas.box(QRectF(box.topLeft(), QSizeF(box.width(), kStripeHeight)).adjusted(-0.7, -0.7, 0.7, 0), color,
               kStripeHeight / 2);
}

void Card::paintRing(Canvas& canvas, const QRectF& ring, const Snapshot& snapshot) const {
    const Duration left = sessionEnds.value_or(snapshot.now) - snapshot.now;
    canvas.ring(ring, sessionEnds ? toSeconds(left) / toSeconds(sessionTimeout) : 0,
                isSilent ? theme::trouble() : color, ring.width() / 10);
    TextStyle style{.size = qRound(ring.width() / 5) + 4,
                    .weight = QFont::DemiBold,
                    .color = theme::faint(),
                    .align = Qt::AlignHCenter};
    if (sessionEnds) {
        style.color = isSilent ? theme::trouble() : theme::ink();
    }
    const char* const none = !snapshot.can.showSessions && isUp ? "?" : "–";
    canvas.text(ring, sessionEnds ? Words::countdown(left) : none, style);
}

} // namespace lab
