#pragma once

#include "gui/canvas/canvas.h"
#include "models/features/log/log_story.h"

#include <QCoreApplication>

namespace lab {

/// Draws the watched log of a snapshot, which must have one: its segments, and the files of one of them.
class LogDiagram {
    Q_DECLARE_TR_FUNCTIONS(LogDiagram)

public:
    LogDiagram(const Snapshot& snapshot, const LogCursor& cursor, QSizeF size);

    static qreal heightFor(std::size_t records);

    void paint(Canvas& canvas) const;
    /// Null if there is no segment at that point.
    const Segment* segmentAt(QPointF point) const;
    /// The offset of the first record on view, or empty if the segment has no records.
    std::optional<Offset> topOffset() const;

private:
    struct Tile {
        std::size_t segment = 0;
        QRectF box;
    };

    void placeTiles();
    void paintStrip(Canvas& canvas) const;
    void paintTile(Canvas& canvas, const Tile& tile) const;
    void paintOffsetIndex(Canvas& canvas, const QRectF& area) const;
    void paintTimeIndex(Canvas& canvas, const QRectF& area) const;
    static void paintTransactionIndex(Canvas& canvas, const QRectF& area,
                                      const std::vector<CompletedTransaction>& aborted);
    void paintTransaction(Canvas& canvas, const QRectF& row, const QRectF& cell, const LogRow& record) const;
    void paintRecords(Canvas& canvas, const QRectF& area) const;
    /// The first entry that an index table lists, chosen so that the entry for the offset being looked up or
    /// browsed is on view.
    std::size_t firstEntry(std::size_t entries, std::size_t rows) const;

    const Snapshot& snapshot_;
    const LogView& view_;
    const TopicConfig& config_;
    LogCursor cursor_;
    LogPage page_;
    LogStory story_;
    QRectF strip_;
    QRectF remark_;
    QRectF tables_;
    std::vector<Tile> tiles_;
};

} // namespace lab
