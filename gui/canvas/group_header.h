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
    /// `shown` of the topics' `total` partitions are in the diagram.
    static void paintTopics(Canvas& canvas, QRectF area, const QString& topics, std::int64_t shown,
                            std::int64_t total);
    /// How many partitions there are in all in the topics of these, which must be in order.
    static std::int64_t totalInTopicsOf(const Partitions& partitions, const Snapshot& snapshot);
    /// Shows another text in the state's place.
    static void paintPill(Canvas& canvas, QRectF& area, const QString& text, QColor ground);
};

} // namespace lab
