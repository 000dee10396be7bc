#include "gui/views/timeline/mark_labels.h"

namespace lab {

MarkLabels::MarkLabels(std::vector<TimelineMark> marks, const TimeScale& scale, std::size_t mostRows)
    : scale_(scale) {
    for (TimelineMark& mark : marks) {
        entries_.push_back({std::move(mark)});
    }
    // Trouble has the first claim to the room.
    for (const bool isTrouble : {true, false}) {
        for (Entry& entry : entries_) {
            if (entry.mark.isTrouble == isTrouble) {
                place(entry, mostRows);
            }
        }
    }
}

TextStyle MarkLabels::styleOf(const TimelineMark& mark) {
    return {.size = 13,
            .weight = mark.isInFuture ? QFont::Normal : QFont::DemiBold,
            .color = mark.isTrouble ? theme::trouble() : theme::muted()};
}

void MarkLabels::paint(Canvas& canvas) const {
    for (const auto& [mark, box] : entries_) {
        if (!box.isEmpty()) {
            canvas.box(box.adjusted(-2, 1, 2, 0), theme::paper());
            canvas.text(box, mark.text, styleOf(mark));
        }
    }
}

/// A label goes to the right of its line, or else to the left, in the first row that has room.
void MarkLabels::place(Entry& entry, std::size_t mostRows) {
    constexpr qreal kGap = 5;
    const QRectF& area = scale_.area;
    // A span may have begun before the time on view.
    const qreal x = std::max(scale_.x(entry.mark.at), area.left());
    const qreal width = std::min(styleOf(entry.mark).widthOf(entry.mark.text), (area.width() / 2) - kGap);
    for (std::size_t row = 0; row < mostRows; ++row) {
        for (const qreal left : {x + kGap, x - kGap - width}) {
            const QRectF box(left, area.top() + (static_cast<qreal>(row) * kRowHeight), width,
                             kRowHeight - 1);
            const QRectF claim = box.adjusted(-kGap - 1, 0, kGap + 1, 0);
            if (box.left() >= area.left() && box.right() <= area.right() &&
                std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(claim); })) {
                entry.box = box;
                taken_.push_back(claim);
                rows_ = std::max(rows_, row + 1);
                return;
            }
        }
    }
}

} // namespace lab
