#pragma once

#include "gui/canvas/canvas.h"
#include "models/compare/comparison.h"
#include "models/text/short_names.h"

namespace lab {

/// Draws who owns each of a group's partitions, as lines of tiles, one tile for each partition. Where the
/// tiles would be too many, it draws a bar for each member's load (its number of partitions) instead.
class OwnerTiles {
public:
    /// A longer name is shortened, and needs a legend.
    static constexpr qsizetype kLongestInTile = 4;

    OwnerTiles(const GroupComparison& group, qreal width, std::size_t mostLines);

    bool isSummary() const { return lines_.empty(); }
    bool hasSeveralTopics() const {
        return !isSummary() && group_.partitions.front().topic != group_.partitions.back().topic;
    }
    qreal leastHeight() const;

    void paint(Canvas& canvas, const QRectF& area, const Owners& owners,
               const std::set<TopicPartition>& outlined) const;
    /// The same for the row of a share group, whose tiles have a stripe for each member.
    void paintShared(Canvas& canvas, const QRectF& area, const RowOutcome& outcome) const;
    /// Writes each topic's name beside its first line of tiles.
    void paintTopics(Canvas& canvas, const QRectF& area, const Names& names) const;

private:
    /// A line of tiles of one topic.
    struct Line {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    std::vector<std::pair<TopicPartition, QRectF>> tilesIn(const QRectF& area) const;
    QRectF lineIn(const QRectF& area, std::size_t index) const;
    void paintTile(Canvas& canvas, const QRectF& tile, TopicPartition partition,
                   std::optional<ConsumerIndex> owner) const;
    void paintLoads(Canvas& canvas, const QRectF& area, std::vector<std::size_t> loads) const;

    const GroupComparison& group_;
    ShortNames labels_;
    qreal pitch_ = 0;
    std::vector<Line> lines_;
    /// The highest load of any member in any row, so that all rows share one scale.
    std::size_t highestLoad_ = 1;
};

} // namespace lab
