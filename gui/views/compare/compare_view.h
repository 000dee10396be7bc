#pragma once

#include "gui/views/common/diagram_view.h"
#include "models/compare/comparison.h"
#include "models/compare/figure_kind.h"

namespace lab {

/// The comparison of the group on view, with its title and verdict.
class CompareView : public DiagramView {
    Q_OBJECT

public:
    CompareView();

    /// Without a comparison, it shows the message.
    void setComparison(std::shared_ptr<const Comparison> comparison, const QString& message = {});
    const std::shared_ptr<const Comparison>& comparison() const { return comparison_; }
    /// See ChartData::lagMeasure.
    void setLagMeasure(std::optional<LagMeasure> measure);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString toolTipAt(QPointF point) const override;
    QString emptyMessage() const override;

private:
    /// Null unless the comparison has the group on view.
    const GroupComparison* group() const;
    QString verdict() const;
    void paintLegend(Canvas& canvas, QRectF area) const;

    std::shared_ptr<const Comparison> comparison_;
    std::optional<LagMeasure> lagMeasure_;
    QString message_;
    QSizeF size_;
};

} // namespace lab
