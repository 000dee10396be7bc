#include "gui/canvas/group_header.h"

#include "gui/canvas/card.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

void GroupHeader::paint(Canvas& canvas, QRectF area, const Snapshot& snapshot, const GroupView& group) {
    area.adjust(0, 0, 0, -6);
    paintState(canvas, area, snapshot, group);
    const bool searchFindsNothing =
        group.partitions.empty() && !std::ranges::all_of(group.consumers, &ConsumerView::isFound);
    const Partitions partitions = group.allPartitions();
    paintTopics(canvas, area,
                searchFindsNothing ? tr("The search finds nothing")
                                   : Captions::topics(partitions, *snapshot.names),
                std::ssize(partitions), totalInTopicsOf(partitions, snapshot));
}

void GroupHeader::paintState(Canvas& canvas, QRectF& area, const Snapshot& snapshot, const GroupView& group) {
    QString summary = Captions::summary(group);
    if (snapshot.isStale()) {
        summary = filled(tr("Stale since %1: %2"), snapshot.realCluster->at, summary);
    } else if (snapshot.isPartlyStale()) {
        summary = filled(tr("Partly stale: %1"), summary);
    }
    const bool isStale = snapshot.isStale() || snapshot.isPartlyStale();
    const QColor ground = isRebalancing(group.state) ? theme::rebalancing() : theme::backdrop();
    paintPill(canvas, area, summary, isStale ? theme::troubleTint() : ground);
}

void GroupHeader::paintPill(Canvas& canvas, QRectF& area, const QString& text, QColor ground) {
    const qreal mostWidth = area.width() * 0.72;
    const TextStyle style = TextStyle{.size = 15,
                                      .color = ground == theme::backdrop() ? theme::muted() : theme::ink(),
                                      .align = Qt::AlignHCenter,
                                      .elide = Qt::ElideMiddle}
                                .fittedTo(text, mostWidth - 20, 12);
    const QRectF pill = takeRight(area, std::min(style.widthOf(text) + 20, mostWidth));
    canvas.box(pill.adjusted(0, 1, 0, -1), ground, Card::kRadius);
    canvas.text(pill.adjusted(9, 0, -9, 0), text, style);
    canvas.mark("state", pill.adjusted(0, 2, 0, -2));
    takeRight(area, 12);
}

void GroupHeader::paintTopics(Canvas& canvas, QRectF area, const QString& topics, std::int64_t shown,
                              std::int64_t total) {
    takeLeft(area, canvas.text(area, topics, {.size = 18, .weight = QFont::DemiBold}) + 14);
    canvas.textIfItFits(
        area,
        {shown < total ? filled(tr("%1 of %2"), shown, Words::partitions(total)) : Words::partitions(shown)},
        {.size = 15, .color = theme::muted()});
}

std::int64_t GroupHeader::totalInTopicsOf(const Partitions& partitions, const Snapshot& snapshot) {
    std::int64_t total = 0;
    std::optional<TopicId> counted;
    for (const TopicPartition partition : partitions) {
        if (std::exchange(counted, partition.topic) != partition.topic) {
            total += snapshot.metadata.partitionCount(partition.topic);
        }
    }
    return total;
}

} // namespace lab
