#pragma once

#include "gui/canvas/canvas.h"
#include "gui/export/pdf_pages.h"
#include "models/lesson/playthrough.h"

#include <QCoreApplication>

namespace lab {

/// A lesson on A4 pages: each step's chart and text, and then the terms that it uses.
class Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    enum class Answers {
        Given,
        /// Any later moment of a run could give an answer away. So from its first question on, the run has
        /// only its questions, and lines to write on.
        Withheld,
    };

    static QByteArray pdf(const Playthrough& playthrough, Answers answers, const Progress& progress);

private:
    Handout(const Playthrough& playthrough, Answers answers);

    bool hasQuestion(std::size_t step) const;
    void addTitle();
    void addStep(std::size_t step);
    void addBlankStep(std::size_t step);
    QRectF takeStep(std::size_t step, const QString& chartTitle, qreal height);
    void addGlossary();
    StepText textOf(std::size_t step) const;

    PdfPages pages_;
    const Playthrough& playthrough_;
    Answers answers_;
};

} // namespace lab
