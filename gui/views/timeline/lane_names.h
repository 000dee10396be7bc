#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

namespace lab {

/// The lowest lane that can have a name of its own.
qreal leastNamedPitch();

/// Names the lanes that share `area` evenly. Lanes that are too thin for a name each are named several at a
/// time, so `namesOf` is asked for the lanes [first, end). The first of its names that fits is used.
/// If `bandEnds` lists the ends of runs of lanes that look alike, no name covers only a part of a run.
void paintLaneNames(Canvas& canvas, const QRectF& area, std::size_t lanes,
                    const std::function<QStringList(std::size_t first, std::size_t end)>& namesOf,
                    const std::vector<std::size_t>& bandEnds = {});

/// Names for some partitions together, the most exact first: "first-0..2", "3 partitions".
QStringList namesOfLanes(const Snapshot& snapshot, const Partitions& partitions);

} // namespace lab
