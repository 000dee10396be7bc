#pragma once

#include "models/lesson/playthrough.h"

#include <QCoreApplication>
#include <QTextBlock>
#include <QTextCursor>

namespace lab {

class Canvas;

/// Lays out the text of a lesson's step, for the window, the projector and the handout alike.
class StepDocument {
    Q_DECLARE_TR_FUNCTIONS(StepDocument)

public:
    struct Style {
        int size = 16;
        /// True in the window, where the choices are buttons instead of text, and glossary terms have
        /// tooltips.
        bool isInteractive = false;
    };

    static void write(QTextDocument& document, const StepText& text, Style style);
    static qreal heightOf(const StepText& text, int size, qreal width);
    static void paint(Canvas& canvas, const QRectF& area, const StepText& text, int size);

private:
    StepDocument(QTextDocument& document, Style style) : cursor_(&document), style_(style) {}

    void addAnswer(const StepText& text);
    void addChoices(const StepText& text);
    /// Does nothing if `text` is empty.
    void addParagraph(const QString& label, const QString& text, QColor ground = {});
    void addMarkdown(const StepText& text);
    void startBlockLike(const QTextBlock& block);
    void addPicture(const QString& folder, const QString& name);
    void startParagraph(QColor ground);
    void addWithTerms(const QString& text, QFont::Weight weight);
    void addCode(const QString& code);
    void addWords(const QString& words, QFont::Weight weight, const QString& toolTip = {});

    QTextCursor cursor_;
    Style style_;
    bool isItalic_ = false;
};

} // namespace lab
