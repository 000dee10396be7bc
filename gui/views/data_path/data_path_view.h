#pragma once

#include "gui/views/common/diagram_view.h"

namespace lab {

class DataPathView : public DiagramView {
    Q_OBJECT

public:
    DataPathView();

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;

private:
    QSizeF size_;
};

} // namespace lab
