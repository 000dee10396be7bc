#pragma once

#include "gui/views/timeline/logged_timeline.h"
#include "models/evidence/incident/incident.h"

#include <QEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWheelEvent>
#include <QWidget>

#include <optional>

namespace lab {

/// The timeline of a logged group. The wheel zooms it, a drag moves it, and a double click shows all of it.
class LoggedTimelineView : public QWidget {
    Q_OBJECT

public:
    LoggedTimelineView();

    /// `group` is one of the incident's, or null.
    void display(SharedIncident incident, const LoggedGroup* group);
    /// Points at that time, and brings it into view.
    void pointAt(LogTime time);

signals:
    void timeClicked(lab::LogTime time);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    LoggedTimeline timeline() const;
    /// Keeps the span within the whole history.
    void setSpan(LogTime first, Duration length);

    SharedIncident incident_;
    const LoggedGroup* group_ = nullptr;
    LoggedTimeline::Span span_;
    std::optional<LogTime> cursor_;
    /// The time that a drag holds on to.
    LogTime grabbed_;
};

} // namespace lab
