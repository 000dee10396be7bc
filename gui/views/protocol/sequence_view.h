#pragma once

#include "models/run/snapshot.h"

#include <QAbstractScrollArea>

namespace lab {

/// The sequence diagram of a snapshot's trace. The rows scroll under the nodes' names, and the newest row
/// stays on view unless the user has scrolled away.
class SequenceView : public QAbstractScrollArea {
    Q_OBJECT

public:
    SequenceView();

    void display(const SharedSnapshot& snapshot);
    void highlight(const QStringList& names);

signals:
    void rowSelected(const lab::TraceRow& row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::size_t rowCount() const { return snapshot_ && snapshot_->trace ? snapshot_->trace->rows.size() : 0; }
    std::optional<std::size_t> selectedIndex() const;
    void select(std::size_t index);
    /// In the diagram's units.
    QSizeF room() const;
    void updateRange();

    SharedSnapshot snapshot_;
    QStringList highlights_;
    std::optional<TraceRow> selected_;
};

} // namespace lab
