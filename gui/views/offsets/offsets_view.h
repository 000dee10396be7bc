#pragma once

#include "gui/views/common/diagram_view.h"

namespace lab {

class OffsetsView : public DiagramView {
    Q_OBJECT

public:
    OffsetsView();

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString emptyMessage() const override { return messageIfNoGroup(); }

private:
    QSizeF size_;
};

} // namespace lab
