#pragma once

#include "gui/canvas/canvas.h"

#include <QBuffer>
#include <QByteArray>
#include <QPainter>
#include <QPdfWriter>
#include <QRectF>
#include <QString>

namespace lab {

/// A4 pages that are filled from the top down, in the light theme, each with a title and its number at the
/// foot.
class PdfPages {
public:
    /// In units that give a chart the width that it is made for.
    static constexpr qreal kTextWidth = 980;

    explicit PdfPages(QString title);

    QPainter& painter() { return painter_; }
    /// Reserves an area of this height, on a new page if the current one lacks the room.
    QRectF take(qreal height);
    /// What is taken next goes on a new page, unless this one has that much room.
    void keepTogether(qreal height);
    /// Does nothing for an empty text.
    void addParagraph(const QString& text, const TextStyle& style, qreal gapAfter = 8);
    QByteArray finish();

private:
    void startPage();

    theme::ForceLightTheme light_;
    QString title_;
    QBuffer buffer_;
    QPdfWriter pdf_;
    QPainter painter_;
    QRectF rest_;
    int count_ = 0;
};

} // namespace lab
