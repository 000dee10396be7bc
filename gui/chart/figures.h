#pragma once

#include "gui/chart/export_page.h"
#include "models/run/snapshot.h"

#include <QStringList>

namespace lab {

// Helpers that the charts of all views share.

/// How much larger than in the window the diagrams of brokers and logs are drawn.
constexpr qreal kClusterScale = 1.15;

/// A diagram that is drawn larger than in the window, to be read from the back of a room.
Figure enlarged(qreal scale, qreal height, std::function<void(Canvas& canvas)> paint);

/// A part that has nothing to draw, and whose title says why.
ExportPage::Part emptyPart(const QString& title);

/// The area for a diagram that can stretch, in the units of kClusterScale. It has the room's height, but no
/// less than `least`. If the room sets no height, it has `usual`.
QRectF stretchedArea(FigureRoom room, qreal least, qreal usual);

/// The snapshot's time in words, for a subtitle.
QString momentOf(const Snapshot& snapshot);
/// The scenario's title, and then the facts that are not empty.
QString subtitleOf(const Snapshot& snapshot, const QStringList& facts);

/// A legend entry that is only text.
LegendEntry legendRemark(const QString& text);
/// A swatch for each consumer, or one for all where they are too many to tell apart.
std::vector<LegendEntry> consumerLegend(const std::vector<std::string>& names, std::size_t firstColor);
/// The legend entry that explains the session rings on the cards of consumers and brokers.
LegendEntry sessionLegend(const Snapshot& snapshot);

} // namespace lab
