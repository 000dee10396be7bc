#pragma once

#include "broker/kafka/node/traffic_meter.h"
#include "gui/canvas/canvas.h"

#include <QCoreApplication>

namespace lab {

/// Draws the way that bytes take through a broker's machine. Only the counts come from the run.
class DataPathDiagram {
    Q_DECLARE_TR_FUNCTIONS(DataPathDiagram)

public:
    static constexpr qreal kLeastHeight = 410;

    explicit DataPathDiagram(const TopicTraffic& traffic) : traffic_(traffic) {}

    void paint(Canvas& canvas, QRectF area) const;

private:
    class Panel;

    void paintWrite(Panel panel) const;
    void paintZeroCopyRead(Panel panel) const;
    void paintOrdinaryRead(Panel panel) const;
    std::int64_t bytesSent() const { return traffic_.bytesToConsumers + traffic_.bytesToFollowers; }

    const TopicTraffic& traffic_;
};

} // namespace lab
