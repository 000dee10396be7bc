#pragma once

#include "gui/views/compare/owner_tiles.h"

#include <QCoreApplication>

namespace lab {

/// Draws a row for each strategy or value: the owners before and after a change, who read what over time, and
/// what that cost.
class CompareDiagram {
    Q_DECLARE_TR_FUNCTIONS(CompareDiagram)

public:
    /// If a row would need more than `mostLines` lines of partition tiles, it shows a bar for each member's
    /// number of partitions instead.
    CompareDiagram(const Comparison& comparison, const GroupComparison& group, qreal width,
                   std::size_t mostLines);

    qreal leastHeight() const;
    /// The height beyond which the rows gain nothing.
    qreal fullHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

    /// The text that explains the columns of numbers.
    QString key() const;
    bool hasTiles() const { return !tiles_.isSummary(); }
    /// Whether, at fullHeight(), each row's timeline has room for a lane for each partition.
    bool hasLanes() const;

private:
    /// The cells of one row. A cell is empty if the comparison lacks that column.
    struct Columns {
        QRectF label;
        QRectF topics;
        QRectF before;
        QRectF arrow;
        QRectF after;
        QRectF timeline;
        std::vector<QRectF> figures;
    };

    bool hasChange() const { return !group_.change.isEmpty(); }
    bool hasRuns() const { return group_.outcomes.front().figures.has_value(); }
    Columns split(QRectF row) const;
    qreal paddingOf(qreal rowHeight) const;
    void paintHeads(Canvas& canvas, const Columns& columns) const;
    void paintRow(Canvas& canvas, const QRectF& row, const RowOutcome& outcome) const;
    void paintFigures(Canvas& canvas, const Columns& columns, const RowOutcome& outcome) const;
    static QString describeLoads(const RowOutcome& outcome);

    const Comparison& comparison_;
    const GroupComparison& group_;
    qreal topicsWidth_ = 0;
    OwnerTiles tiles_;
};

} // namespace lab
