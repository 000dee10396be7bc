#pragma once

#include "broker/core/time.h"
#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <optional>

namespace lab {

/// What the cards of consumers and brokers have in common.
struct Card {
    static constexpr qreal kRadius = 7;

    QColor color;
    bool isUp = true;
    bool isInTrouble = false;
    /// Empty if it has no session, or that stands still.
    std::optional<Instant> sessionEnds;
    Duration sessionTimeout{};
    /// Its session will run out as things stand.
    bool isSilent = false;

    void paintFrame(Canvas& canvas, const QRectF& box) const;
    void paintRing(Canvas& canvas, const QRectF& ring, const Snapshot& snapshot) const;
};

} // namespace lab
