#pragma once

#include "gui/views/common/diagram_view.h"

namespace lab {

/// The diagram of the watched producer.
class ProducerPage : public DiagramView {
    Q_OBJECT

public:
    ProducerPage();

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString emptyMessage() const override;

private:
    QSizeF size_;
};

} // namespace lab
