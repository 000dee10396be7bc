#pragma once

#include "models/lesson/playthrough.h"

namespace lab {

/// Lessons as text for the terminal.
class LessonReport {
    Q_DECLARE_TR_FUNCTIONS(LessonReport)

public:
    /// One lesson a line, with its id first.
    static QString ofCourse();
    static QString of(const Playthrough& playthrough);
};

} // namespace lab
