#pragma once

#include "gui/canvas/canvas.h"
#include "models/features/assignment/group_overview.h"

namespace lab {

/// Draws a large group as a tile for each consumer, in one of three sizes.
class OverviewDiagram {
    Q_DECLARE_TR_FUNCTIONS(OverviewDiagram)

public:
    enum class Detail {
        /// A square whose shade is the load.
        Dots,
        Names,
        /// The whole name, the status and the partitions.
        Cards,
    };

    /// Dots fill the room, and the other tiles take the height that they need. Without a detail, it is the
    /// finest that fits.
    OverviewDiagram(const GroupFocus& focus, QSizeF room, std::optional<Detail> detail);

    Detail detail() const { return detail_; }
    qreal height() const { return heightAt(tile_); }
    /// Only the tiles that reach into `visible`.
    void paint(Canvas& canvas, const QRectF& visible) const;
    /// Null if there is no tile there.
    const ConsumerView* consumerAt(QPointF point) const;
    /// Empty if it has no tile.
    QRectF tileOf(const std::string& consumer) const;
    QString toolTipAt(QPointF point) const;

    /// The table of an export, in place of zoom and search.
    void paintNotable(Canvas& canvas, const QRectF& area) const;

    /// At the right of the second line, for the window's buttons.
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
    /// With the gap to the next.
    QSizeF tile_;
};

} // namespace lab
