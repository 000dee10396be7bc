#pragma once

#include "models/io/errors.h"
#include "models/lesson/phrase.h"
#include "models/scenario/yaml_tree.h"
#include "models/text/language.h"

#include <algorithm>
#include <cstdint>
#include <span>

namespace lab {

struct Choice {
    Localized<Phrase> text;
    /// This choice is the right answer if the condition holds at the next step.
    Expression condition;
};

/// One step of a lesson. The parts kept as YAML may contain facts, so they are read only once the run has
/// reached the step.
struct Step {
    int line = 0;
    QString id;

    // What happens on the way to the step, in this order.
    /// If set, a new run starts, with these keys of the scenario replaced.
    std::optional<YamlNode> restart;
    std::vector<YamlNode> newConsumers;
    std::vector<YamlNode> actions;
    std::optional<Expression> until;
    /// The run goes on until its clock shows at least this.
    Instant at;
    Duration wait{};

    /// Empty to keep the view of the step before.
    std::optional<YamlNode> view;
    std::vector<Phrase> highlights;
    /// A common misconception that the step corrects.
    Localized<Phrase> belief;
    Localized<Phrase> say;
    /// Invites the user to do by hand what the next step does.
    Localized<Phrase> ask;
    Localized<Phrase> question;
    std::vector<Choice> choices;
    /// The conditions that must hold for the step's texts to be true.
    std::vector<Expression> claims;
};

/// A scenario with steps.
struct Lesson {
    /// How many of the steps before that one ask for a prediction.
    std::int32_t questionsBefore(std::size_t step) const {
        return static_cast<std::int32_t>(std::ranges::count_if(
            std::span(steps).first(step), [](const Step& any) { return !any.choices.empty(); }));
    }
    std::int32_t questions() const { return questionsBefore(steps.size()); }

    /// The lesson's id if it is part of the course, or else the path of its file.
    QString name;
    bool isBuiltIn = false;
    Localized<QString> title;
    Localized<QString> summary;
    /// The step whose chart illustrates the lesson on the course page.
    std::size_t picture = 0;
    /// The file's YAML, without the keys that only a lesson has.
    YamlNode scenario;
    std::vector<Step> steps;
    std::vector<Diagnostic> warnings;
};

} // namespace lab
