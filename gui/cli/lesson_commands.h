#pragma once

#include "gui/cli/source_file.h"

#include <vector>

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

struct ChallengeOptions {
    std::string file;
    std::vector<std::string> changes;
    bool printsSource = false;
};

struct MarkOptions {
    std::string folder;
    std::string ownFolder;
    std::string output;
};

/// The commands about lessons and homework. They throw InputError and OutputError.
class LessonCommands {
    Q_DECLARE_TR_FUNCTIONS(LessonCommands)

public:
    static void lessons(const LessonsOptions& options);
    static void handout(const HandoutOptions& options);
    static void challenge(const ChallengeOptions& options);
    static void mark(const MarkOptions& options);
};

} // namespace lab
