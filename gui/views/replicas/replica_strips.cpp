#include "gui/views/replicas/replica_strips.h"

#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr qreal kEndLabelHeight = 16;
constexpr qreal kEpochHeight = 14;

/// Each epoch has its colour, so that two replicas visibly differ where they have other records.
RecordLook lookInReplica(const ReplicaView& replica, Offset offset, LeaderEpoch epoch) {
    if (replica.divergesAt && offset >= *replica.divergesAt) {
        return {.edge = theme::trouble(), .edgeWidth = 2, .ink = theme::trouble(), .isHatched = true};
    }
    constexpr std::array kOrderOfColors{0, 3, 2, 5, 4, 1};
    const QColor color = theme::seriesColor(
        kOrderOfColors.at(static_cast<std::size_t>(std::max(epoch.value, 0)) % kOrderOfColors.size()));
    return offset < replica.highWatermark
               ? RecordLook::filledWith(color)
               : RecordLook{.fill = theme::paled(color, 0.8), .edge = color, .edgeWidth = 1.5};
}

} // namespace

void ReplicaStrips::paint(Canvas& canvas, QRectF area) const {
    constexpr qreal kLabelWidth = 112;
    // The label of the LEO stands to the right of the last record.
    constexpr qreal kRoomForLeo = 60;
    const qreal pitch = area.height() / static_cast<qreal>(partition_.replicas.size());
    const qreal height = std::min(pitch - kEndLabelHeight - 4, 58.0);
    const RecordStrip common = commonStrip(
        {area.left() + kLabelWidth, 0, area.width() - kLabelWidth - kRoomForLeo, height - kEpochHeight});
    for (std::size_t index = 0; index < partition_.replicas.size(); ++index) {
        const ReplicaView& replica = partition_.replicas[index];
        const QRectF row = takeTop(area, pitch);
        const RecordStrip strip = common.movedTo(row.center().y() + ((kEndLabelHeight - height) / 2));
        paintLabel(canvas, {row.left(), strip.area().top() + (height / 2) - 19, kLabelWidth - 10, 38},
                   replica);
        paintRecords(canvas, strip, replica, snapshot_.replicaLogs[index].log);
        paintEnds(canvas, strip, replica);
        if (replica.recentTruncation) {
            paintTruncation(canvas, strip, replica);
        }
    }
}

RecordStrip ReplicaStrips::commonStrip(const QRectF& area) const {
    std::pair offsets(partition_.replicas.front().logStart, Offset{0});
    std::vector<Offset> wanted;
    for (const ReplicaView& replica : partition_.replicas) {
        offsets = {std::min(offsets.first, replica.logStart), std::max(offsets.second, replica.logEnd)};
        if (replica.divergesAt) {
            wanted.insert(wanted.begin(), {*replica.divergesAt, *replica.divergesAt - 1});
        }
        if (const std::optional<event::Truncated>& cut = replica.recentTruncation) {
            wanted.insert(wanted.begin(), {cut->to, cut->to - 1, cut->from - 1});
            offsets.second = std::max(offsets.second, cut->from);
        }
        wanted.insert(wanted.end(), {replica.logEnd - 1, replica.highWatermark - 1, replica.highWatermark});
    }
    return {area, std::max(RecordStrip::pitchFor(offsets.second, area.height()), 33.0), offsets, wanted};
}

void ReplicaStrips::paintLabel(Canvas& canvas, QRectF area, const ReplicaView& replica) const {
    const BrokerCondition& condition = snapshot_.cluster.broker(replica.broker).condition;
    canvas.box(takeLeft(area, 12).adjusted(0, 2, -7, -2), theme::brokerColor(replica.broker), 2);
    canvas.text(takeTop(area, 20), toText(brokerName(replica.broker)),
                {.size = 16, .weight = QFont::DemiBold});
    const QString role = condition.isRunning()
                             ? ClusterCaptions::role(*snapshot_.metadata.find(partition_.id), replica)
                             : tr("down");
    const bool isTrouble =
        !condition.isRunning() || replica.divergesAt || replica.recentTruncation || replica.isDeposed;
    canvas.text(area, role,
                TextStyle{.size = 13, .color = isTrouble ? theme::trouble() : theme::muted()}.fittedTo(
                    role, area.width(), 10));
}

void ReplicaStrips::paintRecords(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica,
                                 const PartitionLog& log) {
    strip.paintGaps(canvas, replica.logEnd);
    const std::optional<event::Truncated>& cut = replica.recentTruncation;
    for (const auto& [offset, number] : strip.records()) {
        const QRectF box = number.adjusted(0, 0, 0, kEpochHeight);
        if (const StoredBatch* stored = log.batchHolding(offset)) {
            const RecordLook look = lookInReplica(replica, offset, stored->leaderEpoch);
            strip.paintRecord(canvas, box, offset, look, filled(tr("e%1"), stored->leaderEpoch));
        }
        if (cut && std::max(cut->to, replica.logEnd) <= offset && offset < cut->from) {
            strip.paintRecord(canvas, box, offset, {.edge = theme::trouble(), .ink = theme::trouble()},
                              tr("gone"));
        }
    }
}

/// A bracket over the offsets that were truncated. It stays for a while, as other records take their place
/// within milliseconds.
void ReplicaStrips::paintTruncation(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica) {
    const event::Truncated& cut = *replica.recentTruncation;
    const qreal top = strip.area().top();
    QRectF room(QPointF(strip.edgeBefore(cut.to), top - kEndLabelHeight - 2),
                QPointF(strip.edgeBefore(cut.from), top - 4));
    const QPen pen(theme::trouble(), 3, Qt::SolidLine, Qt::FlatCap);
    canvas.line({room.left(), top - 2.5}, {room.right(), top - 2.5}, pen);
    canvas.line(room.topLeft(), {room.left(), strip.area().bottom() + kEpochHeight + 2}, pen);

    // The text ends before the label of the HW.
    const TextStyle style{.size = 13, .weight = QFont::DemiBold, .color = theme::trouble()};
    room.setRight(strip.edgeBefore(replica.highWatermark) -
                  style.widthOf(filled(tr("HW %1"), replica.highWatermark)) - 12);
    const QString offsets = cut.from - cut.to > 1 ? filled("%1..%2", cut.to, cut.from - 1) : toText(cut.to);
    QStringList texts{filled(tr("%1 truncated"), offsets)};
    if (replica.logEnd >= cut.from) {
        texts.prepend(filled(tr("%1 truncated, and refilled from the leader"), offsets));
    }
    canvas.textIfItFits(room.adjusted(6, 0, 0, 0), texts, style);
}

void ReplicaStrips::paintEnds(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica) {
    const qreal top = strip.area().top() - kEndLabelHeight;
    const qreal bottom = strip.area().bottom() + kEpochHeight + 2;
    const qreal watermark = strip.edgeBefore(replica.highWatermark);
    const qreal end = strip.edgeBefore(replica.logEnd);
    canvas.line({end, top + 2}, {end, bottom}, QPen(theme::muted(), 2, Qt::SolidLine, Qt::FlatCap));
    canvas.line({watermark, top + 2}, {watermark, bottom}, QPen(theme::ink(), 3, Qt::SolidLine, Qt::FlatCap));
    const TextStyle style{.size = 13, .weight = QFont::DemiBold, .align = Qt::AlignRight};
    const qreal width = canvas.text({watermark - 105, top, 100, kEndLabelHeight - 2},
                                    filled(tr("HW %1"), replica.highWatermark), style);
    canvas.mark("HW", {watermark - 7 - width, top + 1, width + 4, kEndLabelHeight - 4});
    const qreal leo =
        canvas.text({end + 5, top, 100, kEndLabelHeight - 2}, filled(tr("LEO %1"), replica.logEnd),
                    {.size = 13, .color = theme::muted()});
    canvas.mark("LEO", {end + 3, top + 1, leo + 4, kEndLabelHeight - 4});
}

} // namespace lab
