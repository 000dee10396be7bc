#include "gui/export/step_document.h"

#include "gui/canvas/canvas.h"
#include "gui/canvas/pdf_text.h"
#include "models/lesson/glossary.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextFrame>

namespace lab {

void StepDocument::write(QTextDocument& document, const StepText& text, Style style) {
    document.clear();
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    // The empty lines that Qt keeps around a frame take this font.
    document.setDefaultFont(theme::font(1));
    StepDocument writer(document, style);
    writer.addAnswer(text);
    writer.addParagraph(tr("Often taught: "), text.belief, theme::backdrop());
    writer.addParagraph({}, text.say);
    writer.addParagraph(tr("Your turn: "), text.ask, theme::paled(theme::rebalancing(), 0.5));
    writer.addParagraph(tr("Predict: "), text.question);
    if (!style.isInteractive) {
        writer.addChoices(text);
    }
}

qreal StepDocument::heightOf(const StepText& text, int size, qreal width) {
    QTextDocument document;
    document.setTextWidth(width);
    write(document, text, {size});
    return document.size().height();
}

void StepDocument::paint(Canvas& canvas, const QRectF& area, const StepText& text, int size) {
    QTextDocument document;
    document.setTextWidth(area.width());
    write(document, text, {size});
    QPainter& painter = canvas.painter();
    if (isPdf(painter)) {
        keepSignsPlain(document);
    }
    painter.save();
    painter.translate(area.topLeft());
    document.documentLayout()->draw(&painter, {});
    painter.restore();
}

void StepDocument::addAnswer(const StepText& text) {
    if (!text.wasGuessed) {
        addParagraph(tr("The run's answer: "), text.answer, theme::live());
    } else if (*text.wasGuessed) {
        addParagraph(tr("✓ As you predicted: "), text.answer, theme::live());
    } else {
        addParagraph(tr("Not as you predicted. The answer is "), text.answer, theme::troubleTint());
    }
}

void StepDocument::addChoices(const StepText& text) {
    if (text.choices.isEmpty()) {
        return;
    }
    startParagraph({});
    constexpr qreal kRoomAroundChoice = 3.5;
    const bool shareLine = TextStyle{style_.size, QFont::Bold}.widthOf(text.choices.join(' ')) +
                               (kRoomAroundChoice * style_.size * static_cast<qreal>(text.choices.size())) <
                           cursor_.document()->textWidth();
    for (qsizetype choice = 0; choice < text.choices.size(); ++choice) {
        const bool isPicked = text.picked == static_cast<std::size_t>(choice);
        if (choice > 0) {
            addWords(shareLine ? QString(7, ' ') : "\n", QFont::Normal);
        }
        addWords((isPicked ? "● " : "○ ") + text.choices[choice], isPicked ? QFont::Bold : QFont::Normal);
    }
}

void StepDocument::addParagraph(const QString& label, const QString& text, QColor ground) {
    if (text.isEmpty()) {
        return;
    }
    startParagraph(ground);
    addWords(label, QFont::DemiBold);
    qsizetype written = 0;
    for (const Glossary::Mention& term :
         style_.isInteractive ? Glossary::mentionsIn(text) : std::vector<Glossary::Mention>()) {
        addWords(text.mid(written, term.start - written), QFont::Normal);
        addWords(text.mid(term.start, term.length), QFont::Normal,
                 filled(tr("%1: %2"), term.term, term.meaning));
        written = term.start + term.length;
    }
    addWords(text.mid(written), QFont::Normal);
}

void StepDocument::startParagraph(QColor ground) {
    QTextFrameFormat frame;
    frame.setTopMargin(cursor_.document()->isEmpty() ? 0 : style_.size / 4.0);
    if (ground.isValid()) {
        frame.setBackground(ground);
        frame.setPadding(style_.size / 4.0);
    }
    cursor_ = cursor_.document()->rootFrame()->lastCursorPosition();
    cursor_.insertFrame(frame);
    // A fixed height keeps Chinese lines, whose font is taller, in step with Latin ones.
    QTextBlockFormat block;
    block.setLineHeight(style_.size * 1.36, QTextBlockFormat::FixedHeight);
    cursor_.setBlockFormat(block);
}

void StepDocument::addWords(const QString& words, QFont::Weight weight, const QString& toolTip) {
    QTextCharFormat format;
    format.setFont(theme::font(style_.size, weight));
    format.setForeground(theme::ink());
    if (!toolTip.isEmpty()) {
        format.setToolTip(Qt::convertFromPlainText(toolTip, Qt::WhiteSpaceNormal));
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setUnderlineColor(theme::muted());
    }
    // A number stays on one line with its unit, and an option with its dashes.
    static const QRegularExpression unit(R"((?<=\d) (?=(ms|s|min|h|[KMG]?i?B|%|秒|毫秒|分钟)(?![a-z])))");
    cursor_.insertText(QString(words).replace(unit, QChar(QChar::Nbsp)).replace(" --", " -\u2060-\u2060"),
                       format);
}

} // namespace lab
