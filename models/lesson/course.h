#pragma once

#include "models/lesson/lesson.h"
#include "models/scenario/scenario_file.h"

namespace lab {

using SharedLesson = std::shared_ptr<const Lesson>;

/// The lessons that come with the program.
class Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    /// The lessons' ids, in the order of teaching.
    static QStringList ids();
    /// The text of a lesson's file. `id` must be one of ids().
    static QString sourceOf(const QString& id);
    static SharedLesson lesson(const QString& id);

    /// Opens what the user has named: a scenario file, a lesson file, or where there is no such file, the
    /// course's lesson of that id. Throws InputError.
    static std::variant<LoadedScenario, SharedLesson> open(const QString& name);
};

} // namespace lab
