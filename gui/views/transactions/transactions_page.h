#pragma once

#include "gui/views/common/diagram_view.h"

namespace lab {

/// The diagram of transactions, in which a click on an id's row chooses that id.
class TransactionsPage : public DiagramView {
    Q_OBJECT

public:
    TransactionsPage();

signals:
    void idChosen(const std::string& id);

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString emptyMessage() const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QSizeF size_;
};

} // namespace lab
