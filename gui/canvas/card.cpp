#include "gui/canvas/card.h"

#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

Card Card::of(const GroupView& group, ConsumerIndex consumer) {
    const ConsumerView& view = group.consumers[consumer];
    return {.color = theme::consumerColor(group.colorOf(consumer)),
            .isUp = view.activity != Activity::None,
            .isInTrouble = Captions::isInTrouble(view),
            .sessionEnds = view.sessionEnds,
            .sessionTimeout = view.sessionTimeout,
            .isSilent = view.isAbsent};
}

void Card::paintFrame(Canvas& canvas, const QRectF& box, Qt::Edge stripe) const {
    constexpr qreal kStripeWidth = 6.5;
    canvas.box(box, isUp ? theme::paper() : theme::backdrop(), kRadius);
    canvas.outline(box, isInTrouble ? theme::trouble() : theme::rule(), kRadius, isInTrouble ? 1.5 : 1);
    QRectF rest = box.adjusted(-0.7, -0.7, 0.7, 0.7);
    canvas.box(stripe == Qt::TopEdge ? takeTop(rest, kStripeWidth) : takeLeft(rest, kStripeWidth), color,
               kStripeWidth / 2);
}

void Card::paintRing(Canvas& canvas, const QRectF& ring, const Snapshot& snapshot) const {
    const Duration left = sessionEnds.value_or(snapshot.now) - snapshot.now;
    canvas.ring(ring, sessionEnds ? toSeconds(left) / toSeconds(sessionTimeout) : 0,
                isSilent ? theme::trouble() : color, std::max(ring.width() / 10, 3.5));
    if (!hasRoomForCountdown(ring)) {
        return;
    }
    TextStyle style{.size = qRound(ring.width() / 5) + 4,
                    .weight = QFont::DemiBold,
                    .color = theme::faint(),
                    .align = Qt::AlignHCenter};
    if (sessionEnds) {
        style.color = isSilent ? theme::trouble() : theme::ink();
    }
    const char* const none = !snapshot.can.showSessions && isUp ? "?" : "–";
    QString label = sessionEnds ? Words::countdown(left) : none;
    const bool touchesRing = style.widthOf(label) > ring.width() * 0.78;
    canvas.text(ring, touchesRing ? label.remove(' ') : label, style);
}

} // namespace lab
