#pragma once

#include "gui/views/compare/owner_tiles.h"

#include <QCoreApplication>

namespace lab {

/// Draws a row for each strategy or value: the owners before and after a change, who read what over time, and
/// what that cost.
class CompareDiagram {
    Q_DECLARE_TR_FUNCTIONS(CompareDiagram)

public:
    /// With more than `mostLines` of tiles in a row, it draws loads instead.
    CompareDiagram(const Comparison& comparison, const GroupComparison& group, qreal width,
                   std::size_t mostLines);

    qreal leastHeight() const;
    /// The height beyond which the rows gain nothing.
    qreal fullHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

    /// What the figures mean.
    QString key() const;
    bool hasTiles() const { return !tiles_.isSummary(); }
    /// Whether its timelines have a lane for each partition at its full height.
    bool hasLanes() const;

private:
    /// Those that a comparison does not have are empty.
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
