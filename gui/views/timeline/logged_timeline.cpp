#include "gui/views/timeline/logged_timeline.h"

#include "gui/canvas/time_labels.h"
#include "models/evidence/incident/incident_report.h"
#include "models/evidence/logs/log_time.h"
#include "models/text/words.h"

#include <QColor>
#include <QFont>
#include <QPen>
#include <QPolygonF>
#include <QStringList>

#include <algorithm>
#include <span>

namespace lab {

namespace {

constexpr std::size_t kLoggedMarkRows = 3;
constexpr qreal kGenerationsHeight = 24;
constexpr qreal kLoggedAxisHeight = 26;
constexpr qreal kLoggedPitch = 32;

/// The timeline's own parts count from zero, which here is 1970.
Instant asInstant(LogTime time) {
    return kStart + time.time_since_epoch();
}

qreal widthOfNames(const LoggedGroup& group) {
    qreal widest = 70;
    for (const LoggedMember& member : group.members) {
        widest = std::max(widest, TextStyle{.size = 14}.widthOf(toText(member.name)));
    }
    return std::min(widest + 14, 220.0);
}

/// Marks within a few pixels share the label of the first, which counts the others.
std::vector<TimelineMark> mergedWhereClose(const std::vector<TimelineMark>& marks, const TimeScale& scale) {
    constexpr qreal kClose = 4;
    std::vector<TimelineMark> merged;
    for (auto first = marks.begin(); first != marks.end();) {
        const auto end = std::find_if(first, marks.end(), [&](const TimelineMark& mark) {
            return scale.x(mark.at) - scale.x(first->at) > kClose || mark.isTrouble != first->isTrouble;
        });
        merged.push_back(*first);
        merged.back().text += end - first > 1 ? filled(" (+%1)", end - first - 1) : QString();
        first = end;
    }
    return merged;
}

} // namespace

LoggedTimeline::LoggedTimeline(const LoggedGroup& group, const LoggedHistory& history, Span span,
                               const QRectF& area)
    : group_(group),
      history_(history),
      labelWidth_(widthOfNames(group)),
      scale_{area.adjusted(labelWidth_, 0, -16, -kLoggedAxisHeight), toSeconds(asInstant(span.first)),
             toSeconds(asInstant(span.second))},
      labels_(marks(), scale_, kLoggedMarkRows),
      generations_(scale_.area.left(), scale_.area.top() + labels_.height() + 4, scale_.area.width(),
                   kGenerationsHeight),
      pitch_(std::min((scale_.area.bottom() - generations_.bottom() - 6) /
                          std::max<qreal>(static_cast<qreal>(group.members.size()), 1),
                      2 * kLoggedPitch)) {}

LoggedTimeline::Span LoggedTimeline::wholeSpanOf(const LoggedHistory& history) {
    const Duration margin = std::max<Duration>((history.until - history.from) / 40, std::chrono::seconds(1));
    return {history.from - margin, history.until + margin};
}

qreal LoggedTimeline::heightFor(const LoggedGroup& group) {
    constexpr qreal kTallestLanes = 400;
    return (kLoggedMarkRows * MarkLabels::kRowHeight) + kGenerationsHeight + kLoggedAxisHeight + 12 +
           std::min(kLoggedPitch * static_cast<qreal>(group.members.size()), kTallestLanes);
}

void LoggedTimeline::paint(Canvas& canvas, std::optional<LogTime> cursor) const {
    for (const auto& [mark, label] : labels_.entries()) {
        const qreal x = scale_.x(mark.at);
        canvas.line({x, label.isEmpty() ? generations_.top() : label.top() + 2}, {x, scale_.area.bottom()},
                    QPen(MarkLabels::styleOf(mark).color, 1.2));
    }
    labels_.paint(canvas);
    paintGenerations(canvas);
    for (std::size_t member = 0; member < group_.members.size(); ++member) {
        const QRectF lane = laneOf(member);
        if (pitch_ >= 14) {
            canvas.text(QRectF(lane.left() - labelWidth_, lane.top(), labelWidth_ - 8, lane.height()),
                        toText(group_.members[member].name),
                        {.size = pitch_ >= 20 ? 14 : 11, .elide = Qt::ElideMiddle});
        }
        for (const Stay& stay : history_.stays[member]) {
            paintStay(canvas, member, stay);
        }
    }
    canvas.line(scale_.area.bottomLeft(), scale_.area.bottomRight(), QPen(theme::faint()));
    paintTimeLabels(canvas, scale_, scale_.area.bottom(),
                    [](Instant time) { return clockOf(LogTime(time - kStart)); });
    if (cursor && scale_.shows(asInstant(*cursor))) {
        const qreal x = scale_.x(asInstant(*cursor));
        canvas.line({x, generations_.top()}, {x, scale_.area.bottom()}, QPen(theme::ink(), 2));
        canvas.polygon(QPolygonF({{x - 7, generations_.top() - 4},
                                  {x + 7, generations_.top() - 4},
                                  {x, generations_.top() + 5}}),
                       theme::ink());
    }
}

QString LoggedTimeline::toolTipAt(QPointF point) const {
    const LogTime time = timeAt(point.x());
    for (std::size_t member = 0; member < group_.members.size(); ++member) {
        for (const Stay& stay :
             laneOf(member).contains(point) ? std::span(history_.stays[member]) : std::span<const Stay>()) {
            const auto after = std::ranges::upper_bound(stay.owned, time, {}, &Stay::Owned::from);
            if (stay.from <= time && time <= stay.until) {
                return filled(tr("%1: %2"), group_.members[member].name,
                              after != stay.owned.begin() ? textOf(*std::prev(after))
                                                          : tr("no line says what it owns"));
            }
        }
    }
    const auto after =
        std::ranges::upper_bound(history_.rebalances, timeAt(point.x() + 4), {}, &LoggedRebalance::from);
    return after != history_.rebalances.begin() && point.y() < generations_.bottom()
               ? filled("%1  %2", clockOf(std::prev(after)->until),
                        IncidentReport::describe(group_, *std::prev(after)))
               : QString();
}

LogTime LoggedTimeline::timeAt(qreal x) const {
    return LogTime(scale_.timeAt(x) - kStart);
}

/// A departure is marked when it happens, and any other reason for a rebalance when that begins.
std::vector<TimelineMark> LoggedTimeline::marks() const {
    constexpr std::size_t kMostMarks = 300;
    std::vector<TimelineMark> marks;
    const auto add = [&](LogTime time, const auto& text, bool isTrouble) {
        if (scale_.shows(asInstant(time)) && marks.size() < kMostMarks) {
            marks.push_back({asInstant(time), text(), isTrouble});
        }
    };
    for (std::size_t member = 0; member < group_.members.size(); ++member) {
        for (const Stay& stay : history_.stays[member]) {
            if (stay.departure) {
                add(
                    stay.until,
                    [&] { return IncidentReport::describe(group_.members[member].name, *stay.departure); },
                    stay.departure > Departure::ClosedAsStaticMember);
            }
        }
    }
    for (const LoggedRebalance& rebalance : history_.rebalances) {
        if (!rebalance.departure) {
            add(rebalance.from, [&] { return IncidentReport::shortReasonFor(group_, rebalance); }, false);
        }
    }
    std::erase_if(marks, [](const TimelineMark& mark) { return mark.text.isEmpty(); });
    std::ranges::stable_sort(marks, {}, &TimelineMark::at);
    return mergedWhereClose(marks, scale_);
}

QRectF LoggedTimeline::laneOf(std::size_t member) const {
    return {scale_.area.left(), generations_.bottom() + 6 + (static_cast<qreal>(member) * pitch_),
            scale_.area.width(), pitch_ * 0.85};
}

/// A generation lasts only until the next line about a rebalance, as a client may have missed some.
void LoggedTimeline::paintGenerations(Canvas& canvas) const {
    const std::vector<LoggedRebalance>& all = history_.rebalances;
    canvas.text(
        QRectF(generations_.left() - labelWidth_, generations_.top(), labelWidth_ - 8, kGenerationsHeight),
        !all.empty() && all.back().isEpoch ? tr("epoch") : tr("generation"),
        {.size = 13, .color = theme::muted()});
    for (std::size_t index = 0; index < all.size(); ++index) {
        const LoggedRebalance& rebalance = all[index];
        const LogTime end = index + 1 < all.size() ? all[index + 1].from : history_.until;
        if (asInstant(end) < scale_.first() || asInstant(rebalance.from) > scale_.last()) {
            continue;
        }
        const QRectF stable =
            scale_.cut(generations_, asInstant(rebalance.until), asInstant(std::max(end, rebalance.until)));
        canvas.box(stable, theme::backdrop());
        canvas.textIfItFits(stable.adjusted(5, 0, 0, 0),
                            {rebalance.hasEmptiedGroup ? filled(tr("%1, empty"), rebalance.generation)
                                                       : toText(rebalance.generation),
                             toText(rebalance.generation)},
                            {.size = 13, .weight = QFont::DemiBold});
        QRectF busy = scale_.cut(generations_, asInstant(rebalance.from), asInstant(rebalance.until));
        busy.setLeft(std::max(generations_.left(), std::min(busy.left(), busy.right() - 2.5)));
        canvas.box(busy, theme::rebalancing());
        canvas.textIfItFits(busy.adjusted(5, 0, 0, 0), {tr("rebalance")}, {.size = 13});
    }
}

/// A member is pale while it is known to be there, and in full colour while it is known to own partitions.
void LoggedTimeline::paintStay(Canvas& canvas, std::size_t member, const Stay& stay) const {
    if (asInstant(stay.until) < scale_.first() || asInstant(stay.from) > scale_.last()) {
        return;
    }
    const QRectF lane = laneOf(member);
    const QColor color = theme::consumerColor(member);
    QRectF whole = scale_.cut(lane, asInstant(stay.from), asInstant(stay.until));
    whole.setWidth(std::max(whole.width(), 3.0));
    canvas.box(whole, theme::paled(color, 0.7));
    for (std::size_t index = 0; index < stay.owned.size(); ++index) {
        const Stay::Owned& owned = stay.owned[index];
        const QRectF box =
            scale_.cut(lane, asInstant(owned.from),
                       asInstant(index + 1 < stay.owned.size() ? stay.owned[index + 1].from : stay.until));
        if (!owned.partitions.empty() && box.width() > 1) {
            canvas.box(box.adjusted(0, 0, -1, 0), color);
            canvas.textIfItFits(box.adjusted(5, 0, -2, 0),
                                pitch_ >= 18 ? QStringList{textOf(owned),
                                                           Words::partitions(std::ssize(owned.partitions)),
                                                           toText(owned.partitions.size())}
                                             : QStringList(),
                                {.size = 13, .weight = QFont::DemiBold, .color = theme::textOn(color)});
        }
    }
}

QString LoggedTimeline::textOf(const Stay::Owned& owned) {
    return owned.partitions.empty()
               ? tr("nothing")
               : Words::partitionList(std::vector(owned.partitions.begin(), owned.partitions.end()));
}

} // namespace lab
