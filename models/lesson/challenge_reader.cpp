#include "models/lesson/challenge_reader.h"

#include "models/lesson/lesson_reader.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QStringList>

#include <algorithm>
#include <iterator>
#include <vector>

namespace lab {

bool ChallengeReader::isChallenge(const YamlNode& tree) {
    return tree.kind == YamlNode::Kind::Map && Fields::peek(Field({}, tree), "challenge");
}

Challenge ChallengeReader::read(const YamlNode& tree) {
    const QStringList ownKeys{"title", "summary", "challenge"};
    const Fields file(Field(tr("the challenge"), tree),
                      ownKeys + QStringList{"version", "seed", "duration", "cluster", "topics", "producers",
                                            "groups", "actions"});
    const Fields fields(file.require("challenge"),
                        {"task", "view", "may-change", "cases", "goals", "seeds", "hints"});
    Challenge challenge{.title = LessonReader::readLabel(file.require("title")),
                        .task = readText(fields.require("task"))};
    if (const auto summary = file.find("summary")) {
        challenge.summary = LessonReader::readLabel(*summary);
    }
    if (const auto view = fields.find("view")) {
        challenge.view = readView(*view);
    }
    if (const auto seeds = fields.find("seeds")) {
        challenge.seeds = seeds->count(1, limits::kEntriesInChallenge);
    }
    for (const Field& entry : fields.require("goals").list(limits::kEntriesInChallenge)) {
        const Fields goal(entry, {"text", "if"});
        challenge.goals.push_back(
            {readText(goal.require("text")), LessonReader::readCondition(goal.require("if"))});
    }
    if (challenge.goals.empty()) {
        fields.require("goals").fail(tr("a challenge needs at least one goal"));
    }
    std::ranges::transform(oneOrMore(fields.find("hints")), std::back_inserter(challenge.hints), readText);
    readCases(fields.find("cases"), without(tree, ownKeys), challenge);
    readKeys(fields.require("may-change"), challenge);
    return challenge;
}

Localized<QString> ChallengeReader::readText(const Field& field) {
    Localized<QString> text;
    for (const auto& [language, version] : LessonReader::versionsOf(field).versions) {
        if (version.text().size() > limits::kStepTextLength) {
            version.fail(filled(tr("a text may have at most %1 characters"), limits::kStepTextLength));
        }
        text.versions[language] = version.text().simplified();
    }
    return text;
}

void ChallengeReader::readKeys(const Field& field, Challenge& challenge) {
    Fields::requireMap(field);
    const YamlNode& map = field.node();
    if (map.keys.empty() || std::ssize(map.keys) > limits::kEntriesInChallenge) {
        field.fail(filled(tr("may-change takes 1 to %1 keys, each with its value at the start"),
                          limits::kEntriesInChallenge));
    }
    try {
        for (std::size_t index = 0; index < map.keys.size(); ++index) {
            const QString key = toText(VariationReader::parseKey(map.keys[index].text));
            challenge.start.emplace_back(key, Field(key, map.items[index]).text());
        }
        challenge.scenarioWith({});
    } catch (const InputError& error) {
        field.fail(error.diagnostic().cause);
    }
}

void ChallengeReader::readCases(const std::optional<Field>& field, const YamlNode& scenario,
                                Challenge& challenge) {
    for (const Field& entry : field ? field->list(limits::kEntriesInChallenge) : std::vector<Field>()) {
        const Fields fields(entry, {"name", "actions"});
        YamlNode own = without(scenario, {"actions"});
        own.keys.push_back(YamlNode::typed("actions"));
        own.items.push_back(fields.require("actions").node());
        challenge.cases.push_back(
            {LessonReader::readLabel(fields.require("name")), ScenarioFile::read(own).scenario});
    }
    if (challenge.cases.empty()) {
        challenge.cases.push_back({.scenario = ScenarioFile::read(scenario).scenario});
    } else if (const std::optional<Field> actions = Fields::peek(Field({}, scenario), "actions")) {
        actions->fail(tr("where there are cases, each has its own actions"));
    }
    if (challenge.cases.front().scenario.setup.groups.empty()) {
        scenario.fail(tr("a challenge needs a group"));
    }
}

const ViewType* ChallengeReader::readView(const Field& field) {
    QStringList names;
    for (const ViewType& type : kViewTypes) {
        if (type.inLessons != ViewType::InLessons::Never && type.replay == ViewType::Replay::None) {
            names << type.name;
        }
    }
    const QString name = names[static_cast<qsizetype>(field.choice(names))];
    return &*std::ranges::find_if(kViewTypes, [&name](const ViewType& type) { return name == type.name; });
}

} // namespace lab
