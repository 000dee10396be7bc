#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

#include <vector>

namespace lab {

/// Draws each failure on view as a bar of its phases, with their measured lengths in words.
class FailureBand {
public:
    static constexpr qreal kRowHeight = 24;

    /// It starts at the top of the scale's area. Of the consumers' failures it shows those of `group`, if
    /// any.
    FailureBand(const Snapshot& snapshot, const GroupView* group, const TimeScale& scale,
                std::size_t mostRows);

    qreal height() const { return static_cast<qreal>(rows_) * kRowHeight; }
    void paint(Canvas& canvas) const;
    /// It tells of the failures that found no room, too.
    QString toolTipAt(Instant time) const;

private:
    struct Entry {
        const Failure* failure = nullptr;
        QString text;
        /// Of the text; empty if there is no room.
        QRectF box;
        std::size_t row = 0;
    };

    Instant endOf(const Failure& failure) const;
    void place(Entry& entry, std::size_t mostRows);
    QRectF extentOf(const Entry& entry) const;

    const Snapshot& snapshot_;
    TimeScale scale_;
    std::vector<Entry> entries_;
    std::size_t rows_ = 0;
};

} // namespace lab
