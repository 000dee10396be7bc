#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// The line above a group's diagram: its topics at the left, and its state at the right.
class GroupHeader {
    Q_DECLARE_TR_FUNCTIONS(GroupHeader)

public:
    static void paint(Canvas& canvas, QRectF area, const Snapshot& snapshot, const GroupView& group);
    /// The two halves by themselves. paintState() takes its room from `area`.
    static void paintState(Canvas& canvas, QRectF& area, const Snapshot& snapshot, const GroupView& group);
    static void paintTopics(Canvas& canvas, QRectF area, const QString& topics, std::size_t partitions);
    /// Shows another text in the state's place.
    static void paintPill(Canvas& canvas, QRectF& area, const QString& text, QColor ground);
};

} // namespace lab
