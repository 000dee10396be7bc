#pragma once

#include "broker/core/time.h"
#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <optional>

namespace lab {

/// A card is the box that stands for one consumer or broker. This draws what both kinds have: the frame, and
/// the ring that counts down the session.
struct Card {
    static constexpr qreal kRadius = 7;

    QColor color;
    bool isUp = true;
    bool isInTrouble = false;
    /// Empty if the consumer or broker has no session, or its session timer is not running.
    std::optional<Instant> sessionEnds;
    Duration sessionTimeout{};
    /// No heartbeats are arriving, so the session will expire unless something changes.
    bool isSilent = false;

    static Card of(const GroupView& group, ConsumerIndex consumer);
    static bool hasRoomForCountdown(const QRectF& ring) { return ring.width() >= 40; }

    /// The stripe in the card's colour runs along the top or the left.
    void paintFrame(Canvas& canvas, const QRectF& box, Qt::Edge stripe = Qt::TopEdge) const;
    void paintRing(Canvas& canvas, const QRectF& ring, const Snapshot& snapshot) const;
};

} // namespace lab
