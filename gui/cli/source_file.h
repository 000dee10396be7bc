#pragma once

#include "models/lesson/playthrough.h"

#include <QCoreApplication>

namespace lab {

struct ScenarioOptions {
    /// Or the id of a lesson.
    std::string file;
    std::string seed;
    std::string step;
};

/// What a command's FILE names.
struct SourceFile {
    /// Prints the file's warnings. Throws InputError.
    static SourceFile read(const ScenarioOptions& options);
    /// The same, but only a lesson will do.
    static SharedPlaythrough readLesson(const ScenarioOptions& options);

    /// Of a lesson, its run up to the step; or without one, its first run.
    Scenario scenario;
    /// Null for a scenario without steps.
    SharedPlaythrough lesson;
    std::optional<std::size_t> step;
    /// Of a scenario without steps. A lesson has its own.
    std::vector<Diagnostic> warnings;

    Q_DECLARE_TR_FUNCTIONS(SourceFile)
};

} // namespace lab
