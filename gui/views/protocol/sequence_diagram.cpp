#include "gui/views/protocol/sequence_diagram.h"

#include "gui/theme/theme.h"
#include "models/features/protocol/message_text.h"
#include "models/story/event_filter.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

#include <QPen>

namespace lab {

namespace {

constexpr qreal kTimeColumnWidth = 84;

} // namespace

void SequenceDiagram::paint(Canvas& canvas, std::size_t first, qreal height,
                            std::optional<std::size_t> selected) const {
    const std::size_t end = std::min(first + rowsIn(height), trace_.rows.size());
    const auto rowAt = [&](std::size_t index) {
        return QRectF(0, kHeadHeight + (static_cast<qreal>(index - first) * kRowHeight), width_, kRowHeight);
    };
    if (selected && *selected >= first && *selected < end) {
        canvas.box(rowAt(*selected).translated(0, 2), theme::rule(), 4);
    }
    for (const NodeId node : trace_.nodes) {
        paintLifeline(canvas, node, height);
    }
    for (std::size_t index = first; index < end; ++index) {
        const TraceRow& entry = trace_.rows[index];
        QRectF row = rowAt(index);
        canvas.text(takeLeft(row, kTimeColumnWidth).adjusted(4, 6, 0, 0), Words::exactClock(entry.at),
                    {.size = 13, .color = theme::muted()});
        if (entry.message) {
            paintMessage(canvas, row, *entry.message);
        } else if (entry.incident) {
            paintIncident(canvas, row, *entry.incident);
        } else {
            paintFold(canvas, row, entry);
        }
    }
}

QString SequenceDiagram::describeFold(const TraceRow& fold) {
    const QStringList ones{tr("1 heartbeat"), tr("1 fetch"), tr("1 produce request"), tr("1 commit"),
                           tr("1 new connection")};
    const QStringList several{tr("%1 heartbeats"), tr("%1 fetches"), tr("%1 produce requests"),
                              tr("%1 commits"), tr("%1 new connections")};
    QStringList parts;
    for (qsizetype kind = 0; kind < ones.size(); ++kind) {
        if (const std::int64_t count = fold.folded[static_cast<std::size_t>(kind)]; count > 0) {
            parts << (count == 1 ? ones[kind] : filled(several[kind], count));
        }
    }
    return Words::list(parts);
}

qreal SequenceDiagram::pitch() const {
    return (width_ - kTimeColumnWidth) / static_cast<qreal>(trace_.nodes.size());
}

qreal SequenceDiagram::x(NodeId node) const {
    const auto place = static_cast<qreal>(std::ranges::find(trace_.nodes, node) - trace_.nodes.begin());
    return kTimeColumnWidth + ((place + 0.5) * pitch());
}

QColor SequenceDiagram::colorOf(NodeId node) const {
    if (snapshot_.cluster.config->isBroker(node)) {
        return theme::brokerColor(brokerAt(node));
    }
    for (const GroupView& group : snapshot_.groups) {
        if (const std::optional<ConsumerIndex> index = group.indexOfConsumer(node)) {
            return theme::consumerColor(group.colorOf(*index));
        }
    }
    return theme::seriesColor(0);
}

QString SequenceDiagram::nameOf(NodeId node) const {
    for (const GroupView& group : snapshot_.groups) {
        if (const std::optional<ConsumerIndex> index = group.indexOfConsumer(node)) {
            return group.shortNameOf(*index);
        }
    }
    return toText(snapshot_.names->nodes[node]);
}

void SequenceDiagram::paintLifeline(Canvas& canvas, NodeId node, qreal bottom) const {
    const QString name = nameOf(node);
    const TextStyle style{.size = 15,
                          .weight = QFont::DemiBold,
                          .color = theme::textOn(colorOf(node)),
                          .align = Qt::AlignHCenter,
                          .elide = Qt::ElideMiddle};
    const qreal width = std::min(std::max(style.widthOf(name) + 16, 84.0), pitch() - 6);
    const QRectF head(x(node) - (width / 2), 2, width, kHeadHeight - 6);
    canvas.line({x(node), head.bottom()}, {x(node), bottom}, QPen(theme::paled(colorOf(node), 0.6), 1.5));
    canvas.box(head, colorOf(node), 5);
    canvas.mark(toText(snapshot_.names->nodes[node]), head);
    canvas.text(head.adjusted(3, 0, -3, 0), name, style.fittedTo(name, width - 6, 10));
}

/// A request is solid and its response dashed, both in the colour of whoever asked.
void SequenceDiagram::paintMessage(Canvas& canvas, const QRectF& row, const Delivery& message) const {
    const MessageText text = MessageText::of(message, *snapshot_.names);
    const bool hasFailed = text.error != ErrorCode::None;
    const TextStyle style{.weight = text.isResponse && !hasFailed ? QFont::Normal : QFont::DemiBold,
                          .color = hasFailed ? theme::trouble() : theme::ink()};
    const qreal left = std::min(x(message.from), x(message.to)) + 14;
    const qreal width = std::min(style.widthOf(text.label()), row.width() - 8);
    const QRectF label(std::min(left, row.right() - width - 4), row.top() + 5, width, 16);
    canvas.box(label.adjusted(-3, 0, 3, 0), theme::paper(), 3);
    canvas.text(label, text.label(), style);

    const QColor color = hasFailed ? theme::trouble() : colorOf(text.isResponse ? message.to : message.from);
    const qreal y = row.bottom() - 3;
    canvas.mark(text.api, row.adjusted(0, 5, -6, -1));
    const QPen pen(color, 1.8, text.isResponse ? Qt::DashLine : Qt::SolidLine);
    QPointF from(x(message.from), y);
    if (message.from == message.to) {
        // In ZooKeeper mode a broker may be its own controller.
        constexpr qreal kLoop = 14;
        canvas.line({from.x(), y - kLoop}, {from.x() - kLoop, y - kLoop}, pen);
        from.rx() -= kLoop;
        canvas.line({from.x(), y - kLoop}, from, pen);
    }
    canvas.arrow(from, {x(message.to), y}, pen);
}

void SequenceDiagram::paintIncident(Canvas& canvas, const QRectF& row, const Event& incident) const {
    const QRectF band = row.adjusted(0, 7, 0, 0);
    const QColor color = isTrouble(incident) ? theme::trouble() : theme::ink();
    canvas.box(band, color, 4);
    canvas.text(band, EventText(*snapshot_.names).of(incident),
                {.size = 13, .weight = QFont::DemiBold, .color = theme::paper(), .align = Qt::AlignHCenter});
}

void SequenceDiagram::paintFold(Canvas& canvas, const QRectF& row, const TraceRow& fold) {
    const QRectF band = row.adjusted(0, 7, 0, 0);
    canvas.box(band, theme::backdrop(), 4);
    const QString text = fold.until > fold.at
                             ? filled(tr("%1, until %2"), describeFold(fold), Words::exactClock(fold.until))
                             : describeFold(fold);
    canvas.text(band, text, {.size = 13, .color = theme::muted(), .align = Qt::AlignHCenter});
}

} // namespace lab
