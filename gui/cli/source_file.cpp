#include "gui/cli/source_file.h"

#include "gui/cli/terminal.h"
#include "models/lesson/course.h"
#include "models/scenario/field.h"
#include "models/text/words.h"

namespace lab {

namespace {

void printWarnings(const std::vector<Diagnostic>& warnings, const QString& file) {
    for (const Diagnostic& warning : warnings) {
        printError(filled(SourceFile::tr("warning: %1"), warning.describe(file)));
    }
}

} // namespace

SourceFile SourceFile::read(const ScenarioOptions& options) {
    const QString file = toText(options.file);
    auto opened = Course::open(file);
    const auto seed = options.seed.empty()
                          ? std::nullopt
                          : std::optional(Field("--seed", YamlNode::typed(toText(options.seed))).seed());
    if (!options.step.empty() && !std::holds_alternative<SharedLesson>(opened)) {
        throw InputError({.cause = tr("--step needs a lesson, and this scenario has no steps")}, file);
    }
    if (const auto* challenge = std::get_if<SharedChallenge>(&opened)) {
        Scenario start = (*challenge)->scenarioWith({});
        start.setup.seed = seed.value_or(start.setup.seed);
        return {.scenario = std::move(start), .challenge = *challenge};
    }
    if (auto* loaded = std::get_if<LoadedScenario>(&opened)) {
        printWarnings(loaded->warnings, file);
        loaded->scenario.setup.seed = seed.value_or(loaded->scenario.setup.seed);
        return {.scenario = std::move(loaded->scenario), .warnings = std::move(loaded->warnings)};
    }
    const SharedLesson& lesson = std::get<SharedLesson>(opened);
    SourceFile source;
    if (!options.step.empty()) {
        source.step =
            Field("--step", YamlNode::typed(toText(options.step))).count(1, std::ssize(lesson->steps)) - 1;
    }
    source.lesson = std::make_shared<const Playthrough>(lesson, seed, [](double /*fraction*/) {});
    source.scenario = source.lesson->scenarioUpTo(source.step.value_or(source.lesson->lastOfRun(0)));
    if (!lesson->isBuiltIn) {
        // A lesson of the course may make a mistake on purpose, and then explains it itself.
        printWarnings(source.lesson->warnings(), file);
    }
    return source;
}

SharedPlaythrough SourceFile::readLesson(const ScenarioOptions& options) {
    SharedPlaythrough lesson = read(options).lesson;
    if (!lesson) {
        throw InputError({.cause = tr("this scenario has no steps, so it is not a lesson")},
                         toText(options.file));
    }
    return lesson;
}

} // namespace lab
