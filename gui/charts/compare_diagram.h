#pragma once

#include "gui/charts/canvas.h"
#include "models/charts/comparison.h"

#include <QCoreApplication>

namespace lab {

/// Draws one group's owners before and after a change, with a row for each strategy.
class CompareDiagram {
    Q_DECLARE_TR_FUNCTIONS(CompareDiagram)

public:
    CompareDiagram(const Names& names, const GroupComparison& group, qreal width);

    qreal height() const;
    void paint(Canvas& canvas, QRectF area) const;

private:
    struct Columns {
        QRectF strategy;
        QRectF before;
        QRectF arrow;
        QRectF after;
        QRectF moved;
        QRectF revoked;
        QRectF loads;
    };

    /// A line of tiles of one topic.
    struct Line {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    bool hasChange() const { return !group_.change.isEmpty(); }
    Columns split(QRectF row) const;
    qreal rowHeight() const;
    void paintRow(Canvas& canvas, const QRectF& row, const StrategyOutcome& outcome) const;
    void paintOwners(Canvas& canvas, QRectF area, const Owners& owners,
                     const std::set<TopicPartition>& outlined) const;
    void paintTile(Canvas& canvas, const QRectF& tile, TopicPartition partition, const Owners& owners) const;
    static QString describeLoads(const std::vector<std::size_t>& loads);

    const Names& names_;
    const GroupComparison& group_;
    bool hasSeveralTopics_;
    qreal tileWidth_ = 0;
    qreal tileHeight_ = 0;
    std::vector<Line> lines_;
    std::size_t hiddenPartitions_ = 0;
};

} // namespace lab
