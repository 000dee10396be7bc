#pragma once

#include "gui/views/timeline/mark_labels.h"
#include "models/evidence/logs/logged_history.h"

#include <QCoreApplication>
#include <QPointF>
#include <QRectF>
#include <QString>

#include <optional>
#include <utility>
#include <vector>

namespace lab {

/// Draws what logs show of one group: its generations, each member with its partitions, and why each
/// rebalance came. Where no line tells, it is blank.
class LoggedTimeline {
    Q_DECLARE_TR_FUNCTIONS(LoggedTimeline)

public:
    using Span = std::pair<LogTime, LogTime>;

    LoggedTimeline(const LoggedGroup& group, const LoggedHistory& history, Span span, const QRectF& area);

    /// All of the history, with a margin.
    static Span wholeSpanOf(const LoggedHistory& history);
    static qreal heightFor(const LoggedGroup& group);

    /// `cursor` is a time to point at.
    void paint(Canvas& canvas, std::optional<LogTime> cursor = std::nullopt) const;
    QString toolTipAt(QPointF point) const;
    LogTime timeAt(qreal x) const;

private:
    std::vector<TimelineMark> marks() const;
    QRectF laneOf(std::size_t member) const;
    void paintGenerations(Canvas& canvas) const;
    void paintStay(Canvas& canvas, std::size_t member, const Stay& stay) const;
    static QString textOf(const Stay::Owned& owned);

    const LoggedGroup& group_;
    const LoggedHistory& history_;
    qreal labelWidth_;
    TimeScale scale_;
    MarkLabels labels_;
    QRectF generations_;
    qreal pitch_;
};

} // namespace lab
