#include "gui/views/log/log_page_view.h"

#include "gui/views/log/log_diagram.h"

#include <QWheelEvent>

namespace lab {
namespace {

constexpr std::size_t kLeastRecordsOnView = 5;

} // namespace

LogPageView::LogPageView() {
    setAccessibleName(tr("Log diagram"));
}

void LogPageView::setLogCursor(const LogCursor& cursor) {
    cursor_ = cursor;
    update();
}

QSizeF LogPageView::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, LogDiagram::heightFor(kLeastRecordsOnView)};
}

QSizeF LogPageView::arrange(QSizeF room) {
    return size_ = room;
}

void LogPageView::paintDiagram(Canvas& canvas) const {
    LogDiagram(*focus().snapshot, cursor_, size_).paint(canvas);
}

QString LogPageView::emptyMessage() const {
    return focus().snapshot->log ? QString() : tr("There is no partition. Add a topic on the Setup tab.");
}

void LogPageView::mousePressEvent(QMouseEvent* event) {
    const Segment* segment =
        hasDiagram() ? LogDiagram(*focus().snapshot, cursor_, size_).segmentAt(toDiagram(event->position()))
                     : nullptr;
    if (segment != nullptr) {
        const PartitionLog& log = focus().snapshot->log->log;
        const bool isActive = segment == &log.segment(log.segmentCount() - 1);
        browseTo(isActive ? std::nullopt : std::optional(segment->baseOffset()));
    }
}

void LogPageView::wheelEvent(QWheelEvent* event) {
    constexpr int kAngleForOneRecord = 40;
    const std::optional<Offset> top =
        hasDiagram() ? LogDiagram(*focus().snapshot, cursor_, size_).topOffset() : std::nullopt;
    const int records = -event->angleDelta().y() / kAngleForOneRecord;
    if (top && records != 0) {
        browseTo(offsetAfterScrolling(focus().snapshot->log->log, cursor_.top.value_or(*top), records));
    }
}

void LogPageView::browseTo(std::optional<Offset> top) {
    setLogCursor({.top = top});
    emit browsed();
}

} // namespace lab
