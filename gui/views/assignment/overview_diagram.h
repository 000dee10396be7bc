#pragma once

#include "gui/canvas/canvas.h"
#include "models/features/assignment/group_overview.h"

namespace lab {

/// Draws a large group as a tile for each consumer, in one of three sizes.
class OverviewDiagram {
    Q_DECLARE_TR_FUNCTIONS(OverviewDiagram)

public:
    enum class Detail {
        /// A square whose colour is stronger the more partitions the consumer owns.
        Dots,
        Names,
        /// The whole name, the status and the partitions.
        Cards,
    };

    /// Dots are sized to fill the room, and the other tiles take the height that they need. If `detail` is
    /// empty, the finest detail that fits is used.
    OverviewDiagram(const GroupFocus& focus, QSizeF room, std::optional<Detail> detail);

    Detail detail() const { return detail_; }
    qreal height() const { return heightAt(tile_); }
    /// Draws the header, and only the tiles that reach into `visible`.
    void paint(Canvas& canvas, const QRectF& visible) const;
    /// Null if there is no tile there.
    const ConsumerView* consumerAt(QPointF point) const;
    /// Empty if the consumer has no tile.
    QRectF tileOf(const std::string& consumer) const;
    QString toolTipAt(QPointF point) const;

    /// Draws a table of the consumers in trouble or with the most lag, as an export has no zoom or search.
    void paintNotable(Canvas& canvas, const QRectF& area) const;

    /// The room that is left for the zoom buttons, at the right of the header's second line.
    static constexpr qreal kButtonsWidth = 76;
    static constexpr qreal kHeaderHeight = 70;

private:
    QSizeF tileSizeFor(Detail detail) const;
    std::size_t columnsAt(QSizeF tile) const;
    qreal heightAt(QSizeF tile) const;
    QRectF tile(std::size_t index) const;
    const GroupOverview::Member* memberAt(QPointF point) const;
    QColor shadeOf(const ConsumerView& consumer) const;
    QString partitionsOf(const GroupOverview::Member& member) const;

    void paintFacts(Canvas& canvas, QRectF area) const;
    void paintSwatch(Canvas& canvas, const QRectF& box, const GroupOverview::Member& member) const;
    void paintName(Canvas& canvas, QRectF box, const GroupOverview::Member& member) const;
    void paintCard(Canvas& canvas, QRectF box, const GroupOverview::Member& member) const;

    GroupFocus focus_;
    GroupOverview overview_;
    QSizeF room_;
    qreal nameWidth_ = 0;
    Detail detail_ = Detail::Dots;
    /// The size of a tile, including the gap to the next one.
    QSizeF tile_;
};

} // namespace lab
