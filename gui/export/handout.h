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
        /// A step that answers a question has lines to write on, instead of its chart and its text.
        Withheld,
    };

    static QByteArray pdf(const Playthrough& playthrough, Answers answers, const Progress& progress);

private:
    Handout(const Playthrough& playthrough, Answers answers);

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
