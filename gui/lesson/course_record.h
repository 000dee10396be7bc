#pragma once

#include "models/homework/homework.h"
#include "models/lesson/attempt.h"
#include "models/lesson/lesson.h"

#include <QString>

#include <cstddef>

namespace lab {

/// What the user has done in the course. It is kept in the settings.
class CourseRecord {
public:
    static Homework homework();
    /// Whether that lesson has been answered and played to its end, or that challenge solved.
    static bool isDone(const QString& id);
    static bool isEmpty();
    static std::size_t questionsAnswered(const Lesson& lesson);

    /// Only the first prediction for a question is kept.
    static void keepPrediction(const Lesson& lesson, std::size_t step, std::size_t choice);
    /// The user has reached the lesson's last step.
    static void keepEnd(const Lesson& lesson);
    /// A failed attempt does not replace one that solved the challenge.
    static void keepAttempt(const Attempt& attempt);
    static void keepStudent(const QString& name);
    static void forget();

    /// The folder of the teacher's own lessons and challenges. Empty if none was chosen.
    static QString ownFolder();
    static void keepOwnFolder(const QString& folder);
};

} // namespace lab
