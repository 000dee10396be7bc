#pragma once

#include "gui/canvas/canvas.h"

#include <functional>

namespace lab {

/// Draws a legend on one line, from left to right. An entry that does not fit is left out.
class LegendLine {
public:
    LegendLine(Canvas& canvas, const QRectF& area) : canvas_(canvas), rest_(area) {}

    /// A symbol without a text shares that of the next entry.
    void add(const QString& text, const std::function<void(const QRectF& symbol)>& paintSymbol) {
        const TextStyle style{.size = 13, .color = theme::muted()};
        if (style.widthOf(text) + 21 <= rest_.width()) {
            paintSymbol(takeLeft(rest_, 21).adjusted(0, 2.5, -6, -2.5));
            takeLeft(rest_, text.isEmpty() ? 0 : canvas_.text(rest_, text, style) + 14);
        }
    }

    const QRectF& rest() const { return rest_; }

private:
    Canvas& canvas_;
    QRectF rest_;
};

} // namespace lab
