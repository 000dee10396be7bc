#include "models/lesson/lesson_report.h"

#include "models/lesson/course.h"
#include "models/text/words.h"

namespace lab {

QString LessonReport::ofCourse() {
    const QStringList ids = Course::ids();
    const qsizetype width = std::ranges::max(ids, {}, &QString::size).size();
    QString lines;
    for (const QString& id : ids) {
        lines += filled("%1  %2\n", id.leftJustified(width), Course::lesson(id)->title.current());
    }
    return lines;
}

QString LessonReport::of(const Playthrough& playthrough) {
    QStringList lines{playthrough.lesson()->title.current()};
    const auto add = [&lines](const QString& pattern, const QString& text) {
        if (!text.isEmpty()) {
            lines << "  " + filled(pattern, text);
        }
    };
    for (std::size_t step = 0; step < playthrough.size(); ++step) {
        const Scene& scene = playthrough.scene(step);
        const StepText text = playthrough.text(step);
        lines << QString()
              << filled(tr("Step %1, at %2 (%3)"), step + 1, Words::clock(scene.time()), scene.view->name);
        add(tr("Answer: %1"), text.answer);
        add(tr("Often taught: %1"), text.belief);
        add("%1", text.say);
        add(tr("Predict: %1"), text.question);
        for (const QString& choice : text.choices) {
            add("  %1", choice);
        }
        add(tr("Your turn: %1"), text.ask);
    }
    return lines.join('\n') + '\n';
}

} // namespace lab
