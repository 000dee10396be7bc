#pragma once

#include "gui/views/common/diagram_view.h"
#include "models/features/throughput/throughput.h"

class QComboBox;

namespace lab {

/// The throughput diagram, with the choice between records and bytes.
class ThroughputView : public DiagramView {
    Q_OBJECT

public:
    ThroughputView();

    TrafficUnit unit() const;
    void setUnit(TrafficUnit unit);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;

private:
    QComboBox* unit_;
    QRectF plots_;
};

} // namespace lab
