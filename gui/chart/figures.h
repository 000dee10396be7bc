#pragma once

#include "gui/chart/export_page.h"
#include "gui/views/timeline/timeline_diagram.h"

#include <QStringList>

namespace lab {

// What the parts of all pages are made with.

/// A diagram that is drawn larger than in the window, to be read from the back of a room.
Figure enlarged(qreal scale, qreal height, std::function<void(Canvas& canvas)> paint);

/// The timeline of the whole run so far, without a playhead.
Figure plotted(const GroupFocus& focus, TimelineStyle style, qreal height);

/// The scenario's title, and then the facts that are not empty.
QString subtitleOf(const Snapshot& snapshot, const QStringList& facts);

/// A swatch for each consumer, or one for all where they are too many to tell apart.
std::vector<LegendEntry> consumerLegend(const std::vector<std::string>& names);
/// For the rings on cards.
LegendEntry sessionLegend(const Snapshot& snapshot);

} // namespace lab
