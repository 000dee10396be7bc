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

    /// The band starts at the top of `scale.area`. It shows the failures of brokers, and those of the
    /// consumers in `group` unless that is null.
    FailureBand(const Snapshot& snapshot, const GroupView* group, const TimeScale& scale,
                std::size_t mostRows);

    qreal height() const { return static_cast<qreal>(rows_) * kRowHeight; }
    void paint(Canvas& canvas) const;
    /// The tooltip also lists the failures that there was no room to draw.
    QString toolTipAt(Instant time) const;

private:
    struct Entry {
        const Failure* failure = nullptr;
        QString text;
        /// Where the text goes. Empty if there is no room for it.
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
