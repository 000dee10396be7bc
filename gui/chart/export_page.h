#pragma once

#include "gui/canvas/canvas.h"

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace lab {

struct LegendEntry {
    enum class Symbol {
        Swatch,
        Hatch,
        /// A pale swatch with a red edge.
        Unread,
        Outline,
        Ring,
        Tick,
        /// The entry has text and no symbol.
        None,
    };

    Symbol symbol = Symbol::Swatch;
    QString text;
    QColor color;
};

/// The space that a diagram is laid out for. It takes all the width, and may need more than the height.
struct FigureRoom {
    qreal width = 0;
    /// Empty if the diagram may choose its own height.
    std::optional<qreal> height;

    /// This room in the units of a diagram that is drawn `scale` times larger.
    FigureRoom enlargedBy(qreal scale) const {
        return {width / scale, height ? std::optional(*height / scale) : std::nullopt};
    }
};

/// A diagram that has been laid out for a FigureRoom, and so knows its height.
struct Figure {
    qreal height = 0;
    std::function<void(Canvas& canvas, const QRectF& area)> paint;
};

/// A chart that stands alone on a slide. It has one or more parts, each with a title, a figure and a legend.
class ExportPage {
public:
    static constexpr qreal kWidth = 1280;
    static constexpr qreal kMargin = 40;
    static constexpr qreal kContentWidth = kWidth - (2 * kMargin);

    struct Part {
        QString title;
        QString subtitle;
        Figure figure;
        std::vector<LegendEntry> legend;
        /// A paragraph between the figure and the legend.
        QString remark;
    };

    ExportPage() = default;
    /// A page that is laid out wider than kWidth is scaled down to that.
    explicit ExportPage(QStringList highlights, qreal width = kWidth)
        : highlights_(std::move(highlights)), width_(width) {}

    void add(Part part) { parts_.push_back(std::move(part)); }

    /// From now on the page is 16:9, whatever its parts need.
    void makeWidescreen() { isWidescreen_ = true; }

    qreal contentWidth() const { return width_ - (2 * kMargin); }
    /// What a 16:9 page has left over, in the units of its layout. It is negative if the parts need more.
    qreal spareHeight() const;
    /// The height that each figure can have on a 16:9 page.
    qreal heightForEachFigure() const;
    QString title() const { return parts_.empty() ? QString() : parts_.front().title; }
    QSize size() const;
    void paint(QPainter& painter) const;

private:
    qreal contentHeight() const;

    std::vector<Part> parts_;
    QStringList highlights_;
    qreal width_ = kWidth;
    bool isWidescreen_ = false;
};

} // namespace lab
