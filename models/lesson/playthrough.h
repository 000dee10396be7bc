#pragma once

#include "models/lesson/lesson.h"

namespace lab {

/// What a step says, in the current language and with the run's figures. Parts that it lacks are empty.
struct StepText {
    /// Of the prediction of the step before, as in "B. 45 s".
    QString answer;
    /// Empty if the user has made no guess.
    std::optional<bool> wasGuessed;
    QString belief;
    QString say;
    QString ask;
    QString question;
    /// Each starts with its letter.
    QStringList choices;
    /// The choice that stands out: the user's guess, or the answer.
    std::optional<std::size_t> picked;
};

/// A lesson as it turns out. A run is decided by its scenario, so the window reaches the same moments.
class Playthrough {
    Q_DECLARE_TR_FUNCTIONS(Playthrough)

public:
    /// Plays all the steps. A seed replaces the lesson's own. Throws InputError.
    Playthrough(std::shared_ptr<const Lesson> lesson, std::optional<std::uint64_t> seed,
                const Progress& progress);

    const std::shared_ptr<const Lesson>& lesson() const { return lesson_; }
    std::size_t size() const { return scenes_.size(); }
    const Scene& scene(std::size_t step) const { return scenes_[step]; }
    StepText text(std::size_t step) const;
    /// The choice that the run bears out; empty unless there is just one.
    std::optional<std::size_t> answerTo(std::size_t step) const;
    /// The last step of the run that this one is part of.
    std::size_t lastOfRun(std::size_t step) const;
    /// With all that the lesson has done by then, and a duration that ends there.
    Scenario scenarioUpTo(std::size_t step) const;

    /// The claims that do not hold, and the predictions without one answer.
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
