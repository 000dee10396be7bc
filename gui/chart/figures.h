#pragma once

#include "gui/chart/export_page.h"
#include "models/run/snapshot.h"

#include <QStringList>

namespace lab {

// What the charts of all views are made with.

/// How much larger than in the window the diagrams of brokers and logs are drawn.
constexpr qreal kClusterScale = 1.15;

/// A diagram that is drawn larger than in the window, to be read from the back of a room.
Figure enlarged(qreal scale, qreal height, std::function<void(Canvas& canvas)> paint);

/// The area, at kClusterScale, of a diagram that can stretch. It takes the room's height, but no less than
/// `least`. In a room of any height it takes `usual`.
QRectF stretchedArea(FigureRoom room, qreal least, qreal usual);

/// The snapshot's time in words, for a subtitle.
QString momentOf(const Snapshot& snapshot);
/// The scenario's title, and then the facts that are not empty.
QString subtitleOf(const Snapshot& snapshot, const QStringList& facts);

/// An entry that is only text.
LegendEntry legendRemark(const QString& text);
/// A swatch for each consumer, or one for all where they are too many to tell apart.
std::vector<LegendEntry> consumerLegend(const std::vector<std::string>& names);
/// For the rings on cards.
LegendEntry sessionLegend(const Snapshot& snapshot);

} // namespace lab
