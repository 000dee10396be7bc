#include "models/lesson/playthrough.h"

#include "models/lesson/lesson_runner.h"
#include "models/text/words.h"

#include <QFileInfo>

namespace lab {

namespace {

QString spokenIfAny(const Localized<Phrase>& phrase, const FactSource& factSource) {
    return phrase.isEmpty() ? QString() : phrase.current().spoken(factSource);
}

QString lettered(const Step& step, std::size_t choice, const FactSource& factSource) {
    return filled("%1. %2", letterOfChoice(choice), spokenIfAny(step.choices[choice].text, factSource));
}

} // namespace

QString letterOfChoice(std::size_t choice) {
    return QChar(static_cast<int>('A' + choice));
}

Playthrough::Playthrough(std::shared_ptr<const Lesson> lesson, std::optional<std::uint64_t> seed,
                         const Progress& progress)
    : lesson_(std::move(lesson)) {
    try {
        LessonRunner runner(*lesson_, seed, progress);
        scenes_ = runner.play();
        warnings_ = runner.warnings();
        for (std::size_t step = 0; step < size(); ++step) {
            examine(step);
        }
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), lesson_->name);
    }
}

StepText Playthrough::text(std::size_t step) const {
    const Step& script = lesson_->steps[step];
    const FactSource factSource = factSourceAt(step);
    StepText text{.belief = spokenIfAny(script.belief, factSource),
                  .say = spokenIfAny(script.say, factSource),
                  .markdown = script.say.current().markdown(factSource),
                  .folder = lesson_->isBuiltIn ? QString() : QFileInfo(lesson_->name).absolutePath(),
                  .ask = spokenIfAny(script.ask, factSource),
                  .question = spokenIfAny(script.question, factSource)};
    for (std::size_t choice = 0; choice < script.choices.size(); ++choice) {
        text.choices << lettered(script, choice, factSource);
    }
    if (const std::optional<std::size_t> answer = step > 0 ? answerTo(step - 1) : std::nullopt) {
        text.answer = lettered(lesson_->steps[step - 1], *answer, factSourceAt(step - 1));
    }
    return text;
}

std::optional<std::size_t> Playthrough::answerTo(std::size_t step) const {
    const std::vector<Choice>& choices = lesson_->steps[step].choices;
    const auto isRight = [&](const Choice& choice) {
        return choice.condition.holds(factSourceAt(step + 1));
    };
    if (std::ranges::count_if(choices, isRight) != 1) {
        return std::nullopt;
    }
    return std::ranges::find_if(choices, isRight) - choices.begin();
}

std::size_t Playthrough::lastOfRun(std::size_t step) const {
    while (step + 1 < size() && !scenes_[step + 1].isFresh) {
        ++step;
    }
    return step;
}

Scenario Playthrough::scenarioUpTo(std::size_t step) const {
    Scenario scenario = scenes_[step].scenario();
    scenario.duration = scenes_[step].time() - kStart;
    return scenario;
}

/// Evaluates the facts in the texts of every language, so that none can fail once the lesson is open.
void Playthrough::examine(std::size_t step) {
    const Step& script = lesson_->steps[step];
    const FactSource factSource = factSourceAt(step);
    std::vector phrases{&script.belief, &script.say, &script.ask, &script.question};
    for (const Choice& choice : script.choices) {
        phrases.push_back(&choice.text);
    }
    for (const Localized<Phrase>* phrase : phrases) {
        for (const auto& [language, version] : phrase->versions) {
            version.spoken(factSource);
        }
    }
    for (const Expression& claim : script.claims) {
        if (!claim.holds(factSource)) {
            faults_.push_back({claim.line, filled(tr("\"%1\" does not hold: it reads %2"), claim.source,
                                                  claim.workedOut(factSource))});
        }
    }
    if (!script.choices.empty() && !answerTo(step)) {
        QStringList readings;
        for (const Choice& choice : script.choices) {
            readings << choice.condition.workedOut(factSourceAt(step + 1));
        }
        faults_.push_back({script.choices.front().condition.line,
                           filled(tr("the run must bear out exactly one of the choices; they read %1"),
                                  readings.join("; "))});
    }
}

bool Playthrough::isReachedIn(std::size_t step, SharedSnapshot snapshot) const {
    Scene own = scenes_[step];
    own.data.snapshot = std::move(snapshot);
    try {
        return lesson()->steps[step].until->holds({own, std::span(scenes_).first(step)});
    } catch (const InputError&) {
        // The condition names something that the user has not made yet.
        return false;
    }
}

} // namespace lab
