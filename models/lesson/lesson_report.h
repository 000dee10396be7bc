#pragma once

#include "models/lesson/attempt.h"
#include "models/lesson/playthrough.h"

namespace lab {

/// Lessons as text for the terminal.
class LessonReport {
    Q_DECLARE_TR_FUNCTIONS(LessonReport)

public:
    /// One lesson a line, with its id first.
    static QString ofCourse();
    /// One challenge a line, with its id first.
    static QString ofChallenges();
    /// The task, and how the attempt has fared.
    static QString of(const Attempt& attempt);
    static QString of(const Playthrough& playthrough);
};

} // namespace lab
