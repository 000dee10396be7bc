#include "models/lesson/lesson_report.h"

#include "models/lesson/course.h"
#include "models/text/words.h"

namespace lab {

namespace {

QString listOfTitles(const QStringList& ids, const auto& itemOf) {
    const qsizetype width = std::ranges::max(ids, {}, &QString::size).size();
    QString lines;
    for (const QString& id : ids) {
        lines += filled("%1  %2\n", id.leftJustified(width), itemOf(id)->title.current());
    }
    return lines;
}

} // namespace

QString LessonReport::ofCourse() {
    return listOfTitles(Course::ids(), Course::lesson);
}

QString LessonReport::ofChallenges() {
    return listOfTitles(Course::challengeIds(), Course::challenge);
}

QString LessonReport::of(const Attempt& attempt) {
    const Challenge& challenge = *attempt.challenge;
    QStringList lines{challenge.title.current(), QString(), challenge.task.current(), QString(),
                      tr("You may change")};
    for (const auto& [key, first] : challenge.start) {
        lines << filled("  %1=%2", key, attempt.solution.contains(key) ? attempt.solution.at(key) : first);
    }
    lines << QString() << tr("Goals");
    for (std::size_t goal = 0; goal < challenge.goals.size(); ++goal) {
        lines << filled("  %1 %2", attempt.misses[goal] ? "✗" : "✓", challenge.goals[goal].text.current());
        if (attempt.misses[goal]) {
            lines << "    " + attempt.describeMiss(goal);
        }
    }
    lines << QString() << attempt.verdict();
    return lines.join('\n') + '\n';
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
        add("%1", QString(text.say).replace("\n", "\n  "));
        add(tr("Predict: %1"), text.question);
        for (const QString& choice : text.choices) {
            add("  %1", choice);
        }
        add(tr("Your turn: %1"), text.ask);
    }
    return lines.join('\n') + '\n';
}

} // namespace lab
