#pragma once

#include "gui/views/diagram_view.h"

namespace lab {

class OffsetsView : public DiagramView {
    Q_OBJECT

public:
    OffsetsView();

protected:
    qreal usualHeight(qreal width) const override;
    qreal arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;

private:
    QSizeF size_;
};

} // namespace lab
