#pragma once

#include "models/lesson/challenge.h"
#include "models/lesson/playthrough.h"

#include <QCoreApplication>

namespace lab {

struct ScenarioOptions {
    /// The path of a scenario or lesson file, or the id of a built-in lesson.
    std::string file;
    std::string seed;
    std::string step;
};

/// The scenario or lesson that a command's FILE argument names.
struct SourceFile {
    /// Prints the file's warnings. Throws InputError.
    static SourceFile read(const ScenarioOptions& options);
    /// Like read(), but also throws InputError if the file is not a lesson.
    static SharedPlaythrough readLesson(const ScenarioOptions& options);

    /// For a lesson, this is its run up to the chosen step, or its first run if no step was chosen.
    Scenario scenario;
    /// Null for a scenario without steps.
    SharedPlaythrough lesson;
    /// Null for anything else. Its `scenario` is the run that it starts with.
    SharedChallenge challenge;
    std::optional<std::size_t> step;
    /// The warnings of a scenario without steps. A lesson keeps its warnings in `lesson`.
    std::vector<Diagnostic> warnings;

    Q_DECLARE_TR_FUNCTIONS(SourceFile)
};

} // namespace lab
