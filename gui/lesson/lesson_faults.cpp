#include "gui/lesson/lesson_faults.h"

#include "gui/export/fitted_chart.h"
#include "gui/export/slide.h"
#include "gui/export/step_markdown.h"
#include "gui/views/registry.h"
#include "models/text/words.h"

#include <QPainter>

namespace lab {

std::vector<Diagnostic> faultsOf(const Playthrough& playthrough) {
    std::vector<Diagnostic> faults = playthrough.faults();
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    for (std::size_t step = 0; step < playthrough.size(); ++step) {
        const Scene& scene = playthrough.scene(step);
        Canvas canvas(painter, scene.data.highlights);
        paintFitted(canvas, QRectF(QPointF(), Slide::kLeastSize), Views::chartOf(scene.view), scene.data);
        const StepText text = playthrough.text(step);
        for (const QString& name : missingPictures(text.markdown, text.folder)) {
            faults.push_back(
                {playthrough.lesson()->steps[step].line,
                 filled(QCoreApplication::translate(
                            "Slide", "\"%1\" is not a PNG or JPEG picture in the lesson's own folder"),
                        name)});
        }
        for (const QString& name : canvas.unmarked()) {
            faults.push_back(
                {playthrough.lesson()->steps[step].line,
                 filled(QCoreApplication::translate(
                            "Slide", "this step's %1 chart has no \"%2\" to highlight; letter case matters"),
                        scene.view->name, name)});
        }
    }
    return faults;
}

} // namespace lab
