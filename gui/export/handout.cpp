#include "gui/export/handout.h"

#include "gui/export/fitted_chart.h"
#include "gui/export/slide.h"
#include "gui/export/step_document.h"
#include "gui/views/registry.h"
#include "models/lesson/glossary.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr qreal kTextWidth = PdfPages::kTextWidth;
constexpr int kTextSize = 19;
constexpr qreal kStepGap = 10;

} // namespace

QByteArray Handout::pdf(const Playthrough& playthrough, Answers answers, const Progress& progress) {
    Handout handout(playthrough, answers);
    handout.addTitle();
    bool hasAskedOfThisRun = false;
    for (std::size_t step = 0; step < playthrough.size(); ++step) {
        progress(static_cast<double>(step) / static_cast<double>(playthrough.size()));
        const bool isAnswer = step > 0 && handout.hasQuestion(step - 1);
        hasAskedOfThisRun = isAnswer || (hasAskedOfThisRun && !playthrough.scene(step).isFresh);
        if (answers == Answers::Given || !hasAskedOfThisRun) {
            handout.addStep(step);
        } else if (isAnswer || handout.hasQuestion(step)) {
            handout.addBlankStep(step);
        }
    }
    handout.addGlossary();
    return handout.pages_.finish();
}

Handout::Handout(const Playthrough& playthrough, Answers answers)
    : pages_(playthrough.lesson()->title.current()), playthrough_(playthrough), answers_(answers) {}

bool Handout::hasQuestion(std::size_t step) const {
    return !playthrough_.lesson()->steps[step].choices.empty();
}

void Handout::addTitle() {
    const Lesson& lesson = *playthrough_.lesson();
    pages_.addParagraph(lesson.title.current(), {.size = 36, .weight = QFont::DemiBold});
    // A summary may give an answer away.
    const QString summary = lesson.summary.isEmpty() ? QString() : lesson.summary.current();
    const bool isWorksheet = answers_ == Answers::Withheld && lesson.questions() > 0;
    pages_.addParagraph(isWorksheet ? tr("Name: ") + QString(30, '_') : summary,
                        {.size = kTextSize, .color = theme::muted()});
}

void Handout::addStep(std::size_t step) {
    constexpr qreal kTimelineHeight = 150;
    const Scene& scene = playthrough_.scene(step);
    const StepText text = textOf(step);
    const FigureRoom room{kTextWidth, scene.view == viewType("assignment") ? 300 : 330};
    const ExportPage::Part chart = Charts::part(Views::chartOf(scene.view), scene.data, room);
    const qreal chartHeight = std::min(chart.figure.height, 360.0);
    QRectF area = takeStep(step, chart.title,
                           chartHeight + kTimelineHeight + kStepGap +
                               StepDocument::heightOf(text, kTextSize, kTextWidth));

    Canvas canvas(pages_.painter(), scene.data.highlights);
    paintFitted(canvas, takeTop(area, chartHeight), Views::chartOf(scene.view), scene.data);
    Slide::of(playthrough_, step).paintTimelineBand(canvas, takeTop(area, kTimelineHeight));
    StepDocument::paint(canvas, area.adjusted(0, kStepGap, 0, 0), text, kTextSize);
}

void Handout::addBlankStep(std::size_t step) {
    constexpr int kLines = 4;
    constexpr qreal kLineHeight = 44;
    const StepText whole = playthrough_.text(step);
    const StepText rest{.ask = whole.ask, .question = whole.question, .choices = whole.choices};
    QRectF area = takeStep(
        step, {}, ((kLines + 1) * kLineHeight) + StepDocument::heightOf(rest, kTextSize, kTextWidth));

    Canvas canvas(pages_.painter());
    canvas.text(takeTop(area, 30), tr("Watch the run. What happened, and why?"), {.size = kTextSize});
    for (int line = 0; line < kLines; ++line) {
        const QRectF row = takeTop(area, kLineHeight);
        canvas.line(row.bottomLeft(), row.bottomRight(), QPen(theme::rule()));
    }
    StepDocument::paint(canvas, area.adjusted(0, 14, 0, 0), rest, kTextSize);
}

/// Draws the step's heading, and returns an area of that height beneath it.
QRectF Handout::takeStep(std::size_t step, const QString& chartTitle, qreal height) {
    constexpr qreal kHeadHeight = 58;
    const Scene& scene = playthrough_.scene(step);
    QRectF area = pages_.take(kHeadHeight + height + kStepGap);
    Canvas canvas(pages_.painter());
    QRectF head = takeTop(area, kHeadHeight).adjusted(0, 16, 0, -6);
    canvas.line(head.topLeft(), head.topRight(), QPen(theme::ink(), 1.2));
    // The clock would answer a question about how long something takes.
    const QString number =
        answers_ == Answers::Withheld
            ? filled(tr("Step %1"), step + 1)
            : filled(scene.isFresh && step > 0 ? tr("Step %1 · a new run, at %2") : tr("Step %1 · at %2"),
                     step + 1, Words::clock(scene.time()));
    takeLeft(head, canvas.text(head, number, {.size = kTextSize, .weight = QFont::DemiBold}) + 20);
    canvas.text(head, chartTitle, {.size = 16, .color = theme::muted(), .align = Qt::AlignRight});
    return area;
}

void Handout::addGlossary() {
    constexpr qreal kTermWidth = 290;
    QStringList said;
    for (std::size_t step = 0; step < playthrough_.size(); ++step) {
        said << playthrough_.text(step).say;
    }
    Canvas canvas(pages_.painter());
    QString heading = tr("Terms");
    for (const Glossary::Mention& mention : Glossary::mentionsIn(said.join('\n'))) {
        const TextStyle meaning{.size = 16};
        const TextStyle term{.size = 16, .weight = QFont::DemiBold};
        // The heading stays with the first term.
        const qreal headingHeight = heading.isEmpty() ? 0 : 70;
        QRectF row =
            pages_.take(headingHeight + meaning.heightOf(mention.meaning, kTextWidth - kTermWidth) + 8);
        canvas.text(takeTop(row, headingHeight), std::exchange(heading, {}),
                    {.size = 24, .weight = QFont::DemiBold});
        canvas.paragraph(takeLeft(row, kTermWidth), mention.term,
                         term.fittedTo(mention.term, kTermWidth - 12, 10));
        canvas.paragraph(row, mention.meaning, meaning);
    }
}

StepText Handout::textOf(std::size_t step) const {
    StepText text = playthrough_.text(step);
    if (answers_ == Answers::Given) {
        text.picked = playthrough_.answerTo(step);
    }
    return text;
}

} // namespace lab
