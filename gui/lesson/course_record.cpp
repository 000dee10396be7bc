#include "gui/lesson/course_record.h"

#include "models/lesson/course.h"
#include "models/lesson/playthrough.h"
#include "models/text/words.h"

#include <QSettings>

#include <utility>

namespace lab {

namespace {

constexpr const char* kDoneKey = "lessonsDone";
constexpr const char* kHomeworkKey = "homework";
constexpr const char* kOwnFolderKey = "lessonsFolder";

void markDone(const QString& id) {
    if (!CourseRecord::isDone(id)) {
        QSettings().setValue(kDoneKey, QSettings().value(kDoneKey).toStringList() << id);
    }
}

void keepHomework(const Homework& homework) {
    QSettings().setValue(kHomeworkKey, QString::fromUtf8(homework.json()));
}

} // namespace

Homework CourseRecord::homework() {
    const QString text = QSettings().value(kHomeworkKey).toString();
    try {
        return text.isEmpty() ? Homework() : Homework::parse(text);
    } catch (const InputError&) {
        // The next answer will replace it.
        QSettings().setValue("unreadableHomework", text);
        return {};
    }
}

bool CourseRecord::isDone(const QString& id) {
    return QSettings().value(kDoneKey).toStringList().contains(id);
}

bool CourseRecord::isEmpty() {
    return !QSettings().contains(kDoneKey) && !QSettings().contains(kHomeworkKey);
}

std::size_t CourseRecord::questionsAnswered(const Lesson& lesson) {
    return homework().predictions[Course::idOf(lesson)].size();
}

void CourseRecord::keepPrediction(const Lesson& lesson, std::size_t step, std::size_t choice) {
    Homework all = homework();
    all.predictions[Course::idOf(lesson)].try_emplace(toText(lesson.questionsBefore(step) + 1),
                                                      letterOfChoice(choice));
    keepHomework(all);
}

void CourseRecord::keepEnd(const Lesson& lesson) {
    if (std::cmp_greater_equal(questionsAnswered(lesson), lesson.questions())) {
        markDone(Course::idOf(lesson));
    }
}

void CourseRecord::keepAttempt(const Attempt& attempt) {
    const QString id = Course::idOf(*attempt.challenge);
    if (attempt.isSolved() || !isDone(id)) {
        Homework all = homework();
        all.solutions[id] = attempt.solution;
        keepHomework(all);
    }
    if (attempt.isSolved()) {
        markDone(id);
    }
}

void CourseRecord::keepStudent(const QString& name) {
    Homework all = homework();
    all.student = name;
    keepHomework(all);
}

void CourseRecord::forget() {
    QSettings().remove(kDoneKey);
    QSettings().remove(kHomeworkKey);
}

QString CourseRecord::ownFolder() {
    return QSettings().value(kOwnFolderKey).toString();
}

void CourseRecord::keepOwnFolder(const QString& folder) {
    QSettings().setValue(kOwnFolderKey, folder);
}

} // namespace lab
