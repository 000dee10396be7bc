#pragma once

#include "models/lesson/challenge.h"
#include "models/lesson/lesson.h"
#include "models/scenario/scenario_file.h"

#include <QFileInfo>

#include <vector>

namespace lab {

using SharedLesson = std::shared_ptr<const Lesson>;

/// The lessons and challenges that come with the program.
class Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    using Item = std::variant<LoadedScenario, SharedLesson, SharedChallenge>;

    struct Chapter {
        Localized<QString> title;
        QStringList lessons;
        QStringList challenges;
    };

    static const std::vector<Chapter>& chapters();
    static QStringList challengeIds();
    static SharedChallenge challenge(const QString& id);
    /// The lessons' ids, in the order of teaching.
    static QStringList ids();
    /// The text of a lesson's or a challenge's file.
    static QString sourceOf(const QString& id);
    static SharedLesson lesson(const QString& id);

    /// Opens what the user has named: a file, or where there is no such file, the course's lesson or
    /// challenge of that id. Throws InputError.
    static Item open(const QString& name);
    /// The paths of the YAML files in a teacher's own folder, in the order of their names.
    static QStringList filesIn(const QString& folder);
    /// What homework calls a lesson or a challenge: its id, or the name of its file.
    static QString idOf(const auto& item) { return QFileInfo(item.name).fileName(); }
};

} // namespace lab
