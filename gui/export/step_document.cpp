#include "gui/export/step_document.h"

#include "gui/canvas/canvas.h"
#include "gui/canvas/pdf_text.h"
#include "gui/export/step_markdown.h"
#include "gui/theme/widgets.h"
#include "models/lesson/glossary.h"
#include "models/lesson/markdown_text.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextList>

#include <algorithm>

namespace lab {

namespace {

bool isCode(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

} // namespace

void StepDocument::write(QTextDocument& document, const StepText& text, Style style) {
    document.clear();
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    // The empty lines that Qt keeps around a frame take this font.
    document.setDefaultFont(theme::font(1));
    StepDocument writer(document, style);
    writer.addAnswer(text);
    writer.addParagraph(tr("Often taught: "), text.belief, theme::backdrop());
    if (text.markdown.isEmpty()) {
        writer.addParagraph({}, text.say);
    } else {
        writer.addMarkdown(text);
    }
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
    addWithTerms(text, QFont::Normal);
}

/// Copies what Qt has parsed piece by piece, so that it gets the same type as any other step.
void StepDocument::addMarkdown(const StepText& text) {
    QTextDocument source;
    parseStepMarkdown(source, text.markdown);
    for (QTextBlock block = source.begin(); block.isValid(); block = block.next()) {
        startBlockLike(block);
        for (const QTextFragment& fragment : fragmentsOf(block)) {
            const QTextCharFormat format = fragment.charFormat();
            isItalic_ = format.fontItalic();
            if (format.isImageFormat()) {
                addPicture(text.folder, format.toImageFormat().name());
            } else if (isCode(block) || format.fontFixedPitch()) {
                addCode(withSignsRestored(fragment.text()));
            } else {
                addWithTerms(withSignsRestored(fragment.text()),
                             format.fontWeight() > QFont::Normal ? QFont::DemiBold : QFont::Normal);
            }
        }
    }
    isItalic_ = false;
}

void StepDocument::startBlockLike(const QTextBlock& block) {
    if (isCode(block) && isCode(block.previous())) {
        cursor_.insertBlock();
        return;
    }
    startParagraph(isCode(block) ? theme::backdrop() : QColor());
    if (const QTextList* list = block.textList()) {
        const QString marker =
            list->format().style() == QTextListFormat::ListDecimal ? list->itemText(block) + ' ' : "• ";
        const qreal width = TextStyle{style_.size}.widthOf(marker);
        QTextBlockFormat hanging;
        hanging.setLeftMargin(((list->format().indent() - 1) * style_.size) + width);
        hanging.setTextIndent(-width);
        cursor_.mergeBlockFormat(hanging);
        addWords(marker, QFont::Normal);
    }
}

void StepDocument::addPicture(const QString& folder, const QString& name) {
    constexpr int kMostLines = 13;
    const QImage picture = pictureIn(folder, name);
    if (picture.isNull()) {
        addWords(filled("[%1]", withSignsRestored(name)), QFont::Normal);
        return;
    }
    const QSizeF room(std::max(cursor_.document()->textWidth() - 2, 100.0), kMostLines * style_.size);
    const QSizeF size = QSizeF(picture.size()).scaled(room.boundedTo(picture.size()), Qt::KeepAspectRatio);
    QTextImageFormat format;
    format.setName(filled("picture:%1", cursor_.position()));
    format.setWidth(size.width());
    format.setHeight(size.height());
    // Twice the size keeps it sharp in print and on dense screens.
    cursor_.document()->addResource(
        QTextDocument::ImageResource, format.name(),
        picture.scaled(2 * size.toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QTextBlockFormat tall;
    tall.setLineHeight(0, QTextBlockFormat::SingleHeight);
    cursor_.mergeBlockFormat(tall);
    cursor_.insertImage(format);
}

void StepDocument::addCode(const QString& code) {
    QFont font = theme::terminalFont();
    font.setPixelSize(style_.isInteractive ? style_.size - 3 : style_.size);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(theme::ink());
    format.setBackground(theme::backdrop());
    cursor_.insertText(code, format);
}

void StepDocument::addWithTerms(const QString& text, QFont::Weight weight) {
    qsizetype written = 0;
    for (const Glossary::Mention& term :
         style_.isInteractive ? Glossary::mentionsIn(text) : std::vector<Glossary::Mention>()) {
        addWords(text.mid(written, term.start - written), weight);
        addWords(text.mid(term.start, term.length), weight, filled(tr("%1: %2"), term.term, term.meaning));
        written = term.start + term.length;
    }
    addWords(text.mid(written), weight);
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
    format.setFontItalic(isItalic_);
    format.setForeground(theme::ink());
    if (!toolTip.isEmpty()) {
        format.setToolTip(Qt::convertFromPlainText(toolTip, Qt::WhiteSpaceNormal));
        format.setUnderlineStyle(QTextCharFormat::DotLine);
        format.setUnderlineColor(theme::muted());
    }
    // An option stays on one line with its dashes.
    cursor_.insertText(withUnitsJoined(words).replace(" --", " -\u2060-\u2060"), format);
}

} // namespace lab
