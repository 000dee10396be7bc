#pragma once

#include "gui/views/common/diagram_view.h"
#include "models/features/log/log_page.h"

namespace lab {

/// The log diagram, in which a click opens a segment and the wheel moves through the records.
class LogPageView : public DiagramView {
    Q_OBJECT

public:
    LogPageView();

    const LogCursor& logCursor() const { return cursor_; }
    void setLogCursor(const LogCursor& cursor);

signals:
    /// The user has scrolled or opened a segment, which ends any offset lookup.
    void browsed();

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString emptyMessage() const override;

    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void browseTo(std::optional<Offset> top);

    LogCursor cursor_;
    QSizeF size_;
};

} // namespace lab
