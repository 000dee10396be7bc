#include "models/lesson/lesson_reader.h"

#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::vector<YamlNode> nodesOf(const std::optional<Field>& field) {
    std::vector<YamlNode> nodes;
    std::ranges::transform(oneOrMore(field), std::back_inserter(nodes), &Field::node);
    return nodes;
}

} // namespace

bool LessonReader::isLesson(const YamlNode& tree) {
    // "step" counts too, so that this reader gets to suggest "steps" for the typo.
    return tree.kind == YamlNode::Kind::Map &&
           (Fields::peek(Field({}, tree), "steps") || Fields::peek(Field({}, tree), "step"));
}

Lesson LessonReader::read(const YamlNode& tree) {
    const QStringList ownKeys{"title", "summary", "picture", "steps"};
    Lesson lesson{.scenario = without(tree, ownKeys)};
    const Fields fields(Field(tr("the lesson"), tree),
                        ownKeys + QStringList{"version", "seed", "duration", "cluster", "topics", "producers",
                                              "groups", "actions"});
    lesson.warnings = ScenarioFile::read(lesson.scenario).warnings;
    lesson.title = readLabel(fields.require("title"));
    if (const auto summary = fields.find("summary")) {
        lesson.summary = readLabel(*summary);
    }
    QStringList ids;
    for (const Field& step : fields.require("steps").list(limits::kSteps)) {
        const QString& id = lesson.steps.emplace_back(readStep(step)).id;
        if (!id.isEmpty() && ids.contains(id)) {
            step.fail(filled(tr("an earlier step has the id \"%1\" too"), id));
        }
        ids << id;
    }
    if (lesson.steps.empty()) {
        fields.require("steps").fail(tr("a lesson needs at least one step"));
    }
    if (const auto picture = fields.find("picture")) {
        lesson.picture = readPicture(*picture, ids);
    }
    checkOrder(lesson.steps);
    return lesson;
}

/// `ids` has an entry for each step, which is empty if the step has no id.
std::size_t LessonReader::readPicture(const Field& field, const QStringList& ids) {
    QStringList given = ids;
    given.removeAll(QString());
    if (given.isEmpty()) {
        field.fail(tr("picture takes the id of a step, and no step has an id"));
    }
    return static_cast<std::size_t>(ids.indexOf(given[static_cast<qsizetype>(field.choice(given))]));
}

Localized<Field> LessonReader::versionsOf(const Field& field) {
    if (field.node().kind != YamlNode::Kind::Map) {
        return {{{Language::English, field}}};
    }
    if (field.node().keys.empty() || field.node().keys.front().text.contains('(')) {
        field.fail(tr("a text that starts with { needs quotes around it"));
    }
    const QStringList codes = Languages::codes();
    const Fields languages(field, codes);
    Localized<Field> text;
    for (qsizetype language = 0; language < codes.size(); ++language) {
        if (languages.has(codes[language])) {
            text.versions.emplace(static_cast<Language>(language), languages.require(codes[language]));
        }
    }
    return text;
}

Localized<QString> LessonReader::readLabel(const Field& field) {
    Localized<QString> label;
    for (const auto& [language, version] : versionsOf(field).versions) {
        label.versions[language] = toText(version.name());
    }
    return label;
}

Step LessonReader::readStep(const Field& field) {
    const Fields fields(Field(tr("a step"), field.node()),
                        {"id", "restart", "add", "do", "until", "at", "wait", "view", "highlight", "belief",
                         "say", "markdown", "ask", "predict", "check"});
    const bool isMarkdown = fields.has("markdown");
    if (isMarkdown && fields.has("say")) {
        field.fail(tr("a step takes either say or markdown"));
    }
    Step step{.line = field.node().line,
              .newConsumers = nodesOf(fields.find("add")),
              .actions = nodesOf(fields.find("do")),
              .belief = readPhrase(fields.find("belief")),
              .say = readPhrase(fields.require(isMarkdown ? "markdown" : "say"), isMarkdown),
              .ask = readPhrase(fields.find("ask"))};
    if (const auto id = fields.find("id")) {
        step.id = toText(id->name());
    }
    if (fields.has("restart")) {
        const Fields changes(fields.require("restart"),
                             {"seed", "cluster", "topics", "producers", "groups", "actions"});
        step.restart = fields.require("restart").node();
    }
    if (const auto until = fields.find("until")) {
        step.until = readCondition(*until);
    }
    if (const auto at = fields.find("at")) {
        step.at = at->time();
    }
    if (const auto wait = fields.find("wait")) {
        step.wait = wait->duration();
    }
    if (const auto view = fields.find("view")) {
        step.view = view->node();
    }
    for (const Field& name : oneOrMore(fields.find("highlight"))) {
        step.highlights.push_back(readPhrase(name).current());
    }
    if (const auto prediction = fields.find("predict")) {
        readPrediction(*prediction, step);
    }
    std::ranges::transform(oneOrMore(fields.find("check")), std::back_inserter(step.claims), readCondition);
    return step;
}

void LessonReader::readPrediction(const Field& field, Step& step) {
    const Fields fields(field, {"question", "choices"});
    step.question = readPhrase(fields.require("question"));
    for (const Field& entry : fields.require("choices").list(limits::kChoices)) {
        const Fields choice(entry, {"text", "if"});
        step.choices.push_back({readPhrase(choice.require("text")), readCondition(choice.require("if"))});
    }
    if (step.choices.size() < 2) {
        field.fail(tr("a prediction needs at least two choices"));
    }
}

void LessonReader::checkOrder(const std::vector<Step>& steps) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step* next = index + 1 < steps.size() ? &steps[index + 1] : nullptr;
        if (!steps[index].choices.empty() && next == nullptr) {
            throw InputError(
                {steps[index].line, tr("a prediction needs a step after it, at which the run answers")});
        }
        const bool nextActs =
            next != nullptr && !next->restart && !(next->actions.empty() && next->newConsumers.empty());
        if (!steps[index].ask.isEmpty() && !nextActs) {
            throw InputError({steps[index].line, tr("this step asks the user to act, so the next one needs "
                                                    "\"do\" or \"add\", in the same run")});
        }
    }
}

Localized<Phrase> LessonReader::readPhrase(const std::optional<Field>& field, bool keepsLines) {
    Localized<Phrase> phrase;
    for (const auto& [language, version] : (field ? versionsOf(*field) : Localized<Field>()).versions) {
        const QString text = keepsLines ? version.text().trimmed() : version.text().simplified();
        const std::int64_t limit = keepsLines ? limits::kStepMarkdownLength : limits::kStepTextLength;
        if (text.isEmpty() || text.size() > limit) {
            version.fail(filled(tr("a step's text must have 1 to %1 characters"), limit));
        }
        phrase.versions.emplace(language, Phrase(keepsLines ? text + '\n' : text, version.node().line));
    }
    return phrase;
}

Expression LessonReader::readCondition(const Field& field) {
    return Expression::parseCondition(field.text(), field.node().line);
}

YamlNode without(const YamlNode& map, const QStringList& keys) {
    YamlNode rest{.kind = map.kind, .line = map.line};
    for (std::size_t index = 0; index < map.keys.size(); ++index) {
        if (!findLoosely(map.keys[index].text, keys)) {
            rest.keys.push_back(map.keys[index]);
            rest.items.push_back(map.items[index]);
        }
    }
    return rest;
}

std::vector<Field> oneOrMore(const std::optional<Field>& field) {
    if (!field) {
        return {};
    }
    return field->node().kind == YamlNode::Kind::List ? field->list(limits::kEntriesInStep)
                                                      : std::vector{*field};
}

} // namespace lab
