#pragma once

#include "gui/views/flow/flow_layout.h"

namespace lab {

/// Draws the messages that are on their way in the Flow view, each at the place that the clock gives it.
class FlowMessages {
public:
    FlowMessages(const FlowPicture& picture, const FlowLayout& layout) : picture_(picture), layout_(layout) {}

    void paint(Canvas& canvas, const std::optional<RecordAddress>& followed) const;

private:
    /// A message in the channel beside the consumers.
    struct Label {
        QString text;
        QColor color;
        qreal y = 0;
    };

    void paintWire(Canvas& canvas, std::span<const RecordsTransit> transits,
                   const std::optional<RecordAddress>& followed) const;
    void paintTransit(Canvas& canvas, const RecordsTransit& transit, bool hasMark) const;
    bool isMarked(const RecordsTransit& transit, const std::optional<RecordAddress>& followed) const;
    void paintGroupMessages(Canvas& canvas) const;
    void paintLabels(Canvas& canvas, std::vector<Label> labels) const;
    /// Empty if the diagram does not show both its ends.
    std::optional<Wire> wireOf(const RecordsTransit& transit) const;
    QColor colorOf(NodeId client) const;
    /// How far along its wire it is. Empty unless it is on view.
    std::optional<qreal> progressOf(const Travel& travel) const;

    const FlowPicture& picture_;
    const FlowLayout& layout_;
};

} // namespace lab
