#pragma once

#include "gui/cli/source_file.h"

namespace lab {

struct LessonsOptions {
    ScenarioOptions lesson;
    bool printsSource = false;
};

struct HandoutOptions {
    ScenarioOptions lesson;
    bool hasAnswers = false;
    std::string output;
};

/// The commands about lessons. They throw InputError and OutputError.
class LessonCommands {
    Q_DECLARE_TR_FUNCTIONS(LessonCommands)

public:
    static void lessons(const LessonsOptions& options);
    static void handout(const HandoutOptions& options);
};

} // namespace lab
