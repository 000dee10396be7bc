#pragma once

#include "gui/charts/canvas.h"

#include <QString>

#include <functional>
#include <vector>

namespace lab {

class ExportPainter;

struct LegendEntry {
    enum class Symbol {
        Swatch,
        Hatch,
        /// A pale swatch with a red edge.
        Unread,
        Outline,
        Ring,
        Tick,
        /// Only the text.
        None,
    };

    Symbol symbol = Symbol::Swatch;
    QString text;
    QColor color;
};

/// A diagram that knows its height at the sheet's width.
struct Figure {
    qreal height = 0;
    std::function<void(ExportPainter& target, const QRectF& area)> paint;
};

/// A chart that stands alone on a slide. It has one or more parts, each with a title, a figure and a legend.
class Sheet {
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

    void add(Part part) { parts_.push_back(std::move(part)); }

    QString title() const { return parts_.empty() ? QString() : parts_.front().title; }
    QSize size() const;
    void paint(ExportPainter& target) const;

private:
    std::vector<Part> parts_;
};

} // namespace lab
