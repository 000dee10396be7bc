#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/features/timeline/timeline_marks.h"

namespace lab {

/// Lays out the labels of a timeline's marks, in as many rows as it takes for none to cover another.
class MarkLabels {
public:
    static constexpr qreal kRowHeight = 18;

    struct Entry {
        TimelineMark mark;
        /// Empty if there is no room for the label, which the tooltip then has.
        QRectF box;
    };

    /// The rows start at the top of `scale.area`.
    MarkLabels(std::vector<TimelineMark> marks, const TimeScale& scale, std::size_t mostRows);

    static TextStyle styleOf(const TimelineMark& mark);

    const std::vector<Entry>& entries() const { return entries_; }
    qreal height() const { return (static_cast<qreal>(rows_) * kRowHeight) + 2; }
    /// Draws the labels, each on a ground of its own, as the lines of other marks may pass behind it.
    void paint(Canvas& canvas) const;

private:
    void place(Entry& entry, std::size_t mostRows);

    TimeScale scale_;
    std::vector<Entry> entries_;
    std::vector<QRectF> taken_;
    std::size_t rows_ = 1;
};

} // namespace lab
