#pragma once

#include <QPainter>
#include <QTextDocument>
#include <QTextOption>

// Beside digits and capitals, the font Inter swaps signs such as : - ( = for raised variants. Qt finds no
// character for those when it writes a PDF, so they would be lost from text that is copied or searched. These
// functions shape each sign apart from its neighbours, which keeps its plain form.

namespace lab {

bool isPdf(const QPainter& painter);

/// These replace the two overloads of QPainter::drawText().
void drawPdfText(QPainter& painter, QPointF baseline, const QString& text);
void drawPdfText(QPainter& painter, const QRectF& area, const QString& text, const QTextOption& option);

void keepSignsPlain(QTextDocument& document);

} // namespace lab
