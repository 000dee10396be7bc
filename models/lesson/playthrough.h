#pragma once

#include "models/lesson/lesson.h"

namespace lab {

/// What a step says, in the current language and with the run's figures. Parts that it lacks are empty.
struct StepText {
    /// The answer to the question of the step before, as in "B. 45 s".
    QString answer;
    /// Whether the user's guess at that answer was right. Empty if they made none.
    std::optional<bool> wasGuessed;
    QString belief;
    QString say;
    /// If this is not empty, it is what `say` is drawn from; see markdown_text.h.
    QString markdown;
    /// Where its pictures are. Empty for a built-in lesson.
    QString folder;
    QString ask;
    QString question;
    /// Each choice starts with its letter.
    QStringList choices;
    /// The choice that stands out: the user's guess, or the answer.
    std::optional<std::size_t> picked;

    bool operator==(const StepText&) const = default;
};

/// "A" for the first.
QString letterOfChoice(std::size_t choice);

/// A lesson played to its end, with the scene of each step. Runs are deterministic, so the window reaches the
/// same moments when it plays the lesson.
class Playthrough {
    Q_DECLARE_TR_FUNCTIONS(Playthrough)

public:
    /// Plays all the steps. `seed`, if given, replaces the lesson's own. Throws InputError.
    Playthrough(std::shared_ptr<const Lesson> lesson, std::optional<std::uint64_t> seed,
                const Progress& progress);

    const std::shared_ptr<const Lesson>& lesson() const { return lesson_; }
    std::size_t size() const { return scenes_.size(); }
    const Scene& scene(std::size_t step) const { return scenes_[step]; }
    /// Whether the step's `until`, which it must have, holds in a moment of the user's own run.
    bool isReachedIn(std::size_t step, SharedSnapshot snapshot) const;
    StepText text(std::size_t step) const;
    /// The choice that the run proves right. Empty unless exactly one is.
    std::optional<std::size_t> answerTo(std::size_t step) const;
    /// The last step that is part of the same run as `step`.
    std::size_t lastOfRun(std::size_t step) const;
    /// The scenario with all that the lesson has done up to `step`, and a duration that ends there.
    Scenario scenarioUpTo(std::size_t step) const;

    /// The claims that do not hold, and the predictions that lack exactly one right answer.
    const std::vector<Diagnostic>& faults() const { return faults_; }
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    FactSource factSourceAt(std::size_t step) const {
        return {scenes_[step], std::span(scenes_).first(step + 1)};
    }
    void examine(std::size_t step);

    std::shared_ptr<const Lesson> lesson_;
    std::vector<Scene> scenes_;
    std::vector<Diagnostic> faults_;
    std::vector<Diagnostic> warnings_;
};

using SharedPlaythrough = std::shared_ptr<const Playthrough>;

} // namespace lab
