#pragma once

#include "models/io/errors.h"
#include "models/lesson/phrase.h"
#include "models/scenario/yaml_tree.h"
#include "models/text/language.h"

namespace lab {

struct Choice {
    Localized<Phrase> text;
    /// It is the answer if this holds at the next step.
    Expression condition;
};

/// The parts that are YAML have facts in them, and so are read only once the run has got that far.
struct Step {
    int line = 0;
    QString id;

    // What happens on the way to it, in this order.
    /// The keys of the scenario that differ in a new run.
    std::optional<YamlNode> restart;
    std::vector<YamlNode> newConsumers;
    std::vector<YamlNode> actions;
    std::optional<Expression> until;
    Duration wait{};

    /// Empty for that of the step before.
    std::optional<YamlNode> view;
    std::vector<Phrase> highlights;
    /// What is often taught, and not so.
    Localized<Phrase> belief;
    Localized<Phrase> say;
    /// It asks the user for what the next step does.
    Localized<Phrase> ask;
    Localized<Phrase> question;
    std::vector<Choice> choices;
    /// What the texts rely on.
    std::vector<Expression> claims;
};

/// A scenario with steps.
struct Lesson {
    /// The id of one of the course, or else the path of its file.
    QString name;
    bool isBuiltIn = false;
    Localized<QString> title;
    Localized<QString> summary;
    /// The step whose chart stands for it on the course page.
    std::size_t picture = 0;
    /// Without the keys that only a lesson has.
    YamlNode scenario;
    std::vector<Step> steps;
    std::vector<Diagnostic> warnings;
};

} // namespace lab
