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

    void takeChoices(const ChartData& choices) override;
    void giveChoices(ChartData& choices) const override;

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;

private:
    TrafficUnit unit() const;

    QComboBox* unit_;
    QRectF plots_;
};

} // namespace lab
