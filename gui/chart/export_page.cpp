#include "gui/chart/export_page.h"

namespace lab {

namespace {

constexpr qreal kWidescreenRatio = 9.0 / 16;
constexpr qreal kTopMargin = 26;
constexpr qreal kTitleHeight = 38;
constexpr qreal kSubtitleHeight = 26;
constexpr qreal kFigureGap = 12;
constexpr qreal kLegendLineHeight = 26;
constexpr qreal kSymbolSize = 16;
constexpr qreal kSymbolRoom = kSymbolSize + 7;

TextStyle legendStyle() {
    return {.color = theme::muted()};
}

TextStyle remarkStyle() {
    return {.size = 17};
}

/// Returns each entry's place, relative to the legend's top left corner. Entries flow from line to line.
std::vector<QRectF> placeLegend(const std::vector<LegendEntry>& legend, qreal room) {
    std::vector<QRectF> places;
    QPointF next;
    for (const LegendEntry& entry : legend) {
        const qreal symbol = entry.symbol == LegendEntry::Symbol::None ? 0 : kSymbolRoom;
        const qreal width = std::min(symbol + legendStyle().widthOf(entry.text), room);
        if (next.x() + width > room) {
            next = QPointF(0, next.y() + kLegendLineHeight);
        }
        places.emplace_back(next, QSizeF(width, kLegendLineHeight));
        next.rx() += width + 22;
    }
    return places;
}

qreal remarkHeightOf(const ExportPage::Part& part, qreal room) {
    return part.remark.isEmpty() ? 0 : remarkStyle().heightOf(part.remark, room) + kFigureGap;
}

qreal heightOf(const ExportPage::Part& part, qreal room) {
    const std::vector<QRectF> legend = placeLegend(part.legend, room);
    return kTopMargin + kTitleHeight + kSubtitleHeight + (2 * kFigureGap) + part.figure.height +
           remarkHeightOf(part, room) + (legend.empty() ? 0 : legend.back().bottom());
}

void paintSymbol(Canvas& canvas, const QRectF& box, const LegendEntry& entry) {
    using Symbol = LegendEntry::Symbol;
    switch (entry.symbol) {
    case Symbol::Swatch:
        canvas.box(box, entry.color, 3);
        break;
    case Symbol::Hatch:
        canvas.hatch(box);
        break;
    case Symbol::Unread:
        canvas.box(box, theme::troubleTint(), 3);
        canvas.outline(box, theme::trouble(), 3, 1.5);
        break;
    case Symbol::Outline:
        canvas.outline(box.adjusted(1, 1, -1, -1), theme::ink(), 3, 2.5);
        break;
    case Symbol::Ring:
        canvas.ring(box, 0.7, theme::muted(), 3);
        break;
    case Symbol::Tick:
        canvas.box(box, theme::muted());
        canvas.box(QRectF(box.center().x() - 1, box.bottom() - 6, 2, 6), theme::paper());
        break;
    case Symbol::None:
        break;
    }
}

void paintLegend(Canvas& canvas, const QRectF& area, const std::vector<LegendEntry>& legend) {
    const std::vector<QRectF> places = placeLegend(legend, area.width());
    for (std::size_t index = 0; index < legend.size(); ++index) {
        QRectF place = places[index].translated(area.topLeft());
        if (legend[index].symbol != LegendEntry::Symbol::None) {
            const QRectF room = takeLeft(place, kSymbolRoom);
            paintSymbol(canvas,
                        QRectF(room.left(), room.center().y() - (kSymbolSize / 2), kSymbolSize, kSymbolSize),
                        legend[index]);
        }
        canvas.text(place, legend[index].text, legendStyle());
    }
}

} // namespace

qreal ExportPage::spareHeight() const {
    return (width_ * kWidescreenRatio) - contentHeight();
}

qreal ExportPage::heightForEachFigure() const {
    qreal room = spareHeight();
    for (const Part& part : parts_) {
        room += part.figure.height;
    }
    return room / static_cast<qreal>(parts_.size());
}

QSize ExportPage::size() const {
    return QSizeF(kWidth, isWidescreen_ ? kWidth * kWidescreenRatio : contentHeight() * kWidth / width_)
        .toSize();
}

qreal ExportPage::contentHeight() const {
    qreal height = kTopMargin - 6;
    for (const Part& part : parts_) {
        height += heightOf(part, contentWidth());
    }
    return height;
}

void ExportPage::paint(QPainter& painter) const {
    Canvas canvas(painter, highlights_);
    canvas.box(QRectF(QPointF(), size()), theme::paper());
    const qreal scale = std::min(kWidth / width_, isWidescreen_ ? size().height() / contentHeight() : 1);
    painter.translate((kWidth - (width_ * scale)) / 2, 0);
    painter.scale(scale, scale);
    QRectF rest(kMargin, 0, contentWidth(), contentHeight());
    for (const Part& part : parts_) {
        QRectF area = takeTop(rest, heightOf(part, contentWidth()));
        takeTop(area, kTopMargin);
        const TextStyle title{.size = 26, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle};
        canvas.text(takeTop(area, kTitleHeight), part.title, title.fittedTo(part.title, area.width(), 18));
        canvas.text(takeTop(area, kSubtitleHeight), part.subtitle, {.size = 16, .color = theme::muted()});
        takeTop(area, kFigureGap);
        part.figure.paint(canvas, takeTop(area, part.figure.height));
        takeTop(area, kFigureGap);
        canvas.paragraph(takeTop(area, remarkHeightOf(part, contentWidth())), part.remark, remarkStyle());
        paintLegend(canvas, area, part.legend);
    }
}

} // namespace lab
