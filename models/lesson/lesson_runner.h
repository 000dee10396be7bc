#pragma once

#include "models/lesson/lesson.h"
#include "models/run/run.h"

namespace lab {

/// Takes a lesson's runs from one step to the next. Throws InputError.
class LessonRunner {
    Q_DECLARE_TR_FUNCTIONS(LessonRunner)

public:
    /// `seed`, if given, replaces the lesson's own.
    LessonRunner(const Lesson& lesson, std::optional<std::uint64_t> seed, Progress progress)
        : lesson_(lesson), seed_(seed), progress_(std::move(progress)) {}

    /// Plays the whole lesson, and returns a scene for each step.
    std::vector<Scene> play();
    /// Warnings about the scenario, and about what the steps have added to it.
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    Scene reach(const Step& step);
    void restart(const Step& step);
    void act(const Step& step);
    void waitFor(const Expression& condition, Scene& scene);
    void waitForAnswers();
    void advanceTo(Instant time);
    /// Continues the run under the scenario that `tree_` now describes.
    void readTree();
    Scene sceneOf(const YamlNode& view) const;
    YamlNode filledIn(YamlNode node, const Scene& scene) const;
    void reportProgress() const;

    const Lesson& lesson_;
    std::optional<std::uint64_t> seed_;
    Progress progress_;
    /// The scenario of the present run, with what the steps so far have done.
    YamlNode tree_;
    std::optional<Run> run_;
    YamlNode view_;
    std::vector<Scene> scenes_;
    std::vector<Diagnostic> warnings_ = lesson_.warnings;
};

} // namespace lab
