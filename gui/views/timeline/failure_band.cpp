#include "gui/views/timeline/failure_band.h"

#include "models/story/cluster_captions.h"

namespace lab {
namespace {

TextStyle failureStyle() {
    return {.size = 13, .weight = QFont::Medium};
}

constexpr qreal kPhaseBarHeight = 4;
constexpr std::size_t kMostFailuresOnView = 100;

} // namespace

FailureBand::FailureBand(const Snapshot& snapshot, const GroupView* group, const TimeScale& scale,
                         std::size_t mostRows)
    : snapshot_(snapshot), scale_(scale) {
    const std::vector<Failure>& failures = snapshot.cluster.history.failures;
    // The latest failures are placed first, so that they get the room.
    for (auto failure = failures.rbegin();
         failure != failures.rend() && entries_.size() < kMostFailuresOnView; ++failure) {
        const bool isOfInterest = !failure->group || (group != nullptr && failure->group == group->id);
        if (isOfInterest && failure->at <= scale.last() && endOf(*failure) >= scale.first()) {
            Entry entry{&*failure, ClusterCaptions::phases(*failure, *snapshot.names)};
            place(entry, mostRows);
            entries_.push_back(std::move(entry));
        }
    }
}

void FailureBand::paint(Canvas& canvas) const {
    for (const Entry& entry : entries_) {
        if (entry.box.isEmpty()) {
            continue;
        }
        canvas.box(entry.box.adjusted(-2, 1, 2, 0), theme::paper());
        canvas.text(entry.box, entry.text, failureStyle());

        const Failure& failure = *entry.failure;
        const QRectF lane(0, entry.box.bottom(), 0, kPhaseBarHeight);
        const Instant end = endOf(failure);
        canvas.box(scale_.cut(lane, failure.at, failure.detected.value_or(end)), theme::trouble());
        canvas.box(scale_.cut(lane, failure.detected.value_or(end), failure.replaced.value_or(end)),
                   theme::rebalancing());
        canvas.box(scale_.cut(lane, failure.replaced.value_or(end), end), theme::ink());
    }
}

QString FailureBand::toolTipAt(Instant time) const {
    QStringList lines;
    for (const Entry& entry : entries_) {
        if (entry.failure->at <= time && time <= endOf(*entry.failure)) {
            lines << entry.text;
        }
    }
    return lines.join('\n');
}

/// The end of the failure's last phase so far.
Instant FailureBand::endOf(const Failure& failure) const {
    const Instant unfinished =
        failure.hadPartitions ? snapshot_.now : failure.detected.value_or(snapshot_.now);
    const Instant mended = failure.replaced.value_or(failure.returned.value_or(unfinished));
    // A static member that is back in time is neither noticed nor replaced, and only reads again.
    if (failure.readAgain && !failure.detected) {
        return *failure.readAgain;
    }
    return std::max(mended, failure.readAgain.value_or(mended));
}

void FailureBand::place(Entry& entry, std::size_t mostRows) {
    const QRectF& area = scale_.area;
    const qreal width = std::min(failureStyle().widthOf(entry.text), area.width());
    const qreal left = std::min(scale_.x(entry.failure->at) + 5, area.right() - width);
    for (; entry.row < mostRows; ++entry.row) {
        entry.box = QRectF(left, area.top() + (static_cast<qreal>(entry.row) * kRowHeight), width,
                           kRowHeight - kPhaseBarHeight - 3);
        if (std::ranges::none_of(entries_, [&](const Entry& other) {
                return !other.box.isEmpty() && extentOf(other).intersects(extentOf(entry));
            })) {
            rows_ = std::max(rows_, entry.row + 1);
            return;
        }
    }
    entry.box = {};
}

QRectF FailureBand::extentOf(const Entry& entry) const {
    return entry.box.united(scale_.cut(entry.box, entry.failure->at, endOf(*entry.failure)))
        .adjusted(-6, 0, 6, 0);
}

} // namespace lab
