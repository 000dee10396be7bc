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

    void paintFrame(Canvas& canvas, const QRectF& box) const;
    void paintRing(Canvas& canvas, const QRectF& ring, const Snapshot& snapshot) const;
};

} // namespace lab
