#include "models/lesson/glossary.h"

#include "broker/kafka/config/settings.h"
#include "models/io/files.h"
#include "models/lesson/lesson_reader.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <ranges>

namespace lab {

namespace {

std::vector<Glossary::Entry> readGlossary() {
    const YamlNode tree = parseYaml(Files::readText(":/glossary.yaml", limits::kFileBytes));
    std::vector<Glossary::Entry> entries;
    for (const Field& item : Field("glossary", tree).list(limits::kYamlValues)) {
        const Fields fields(item, {"term", "meaning"});
        Glossary::Entry& entry = entries.emplace_back();
        for (const auto& [language, terms] : LessonReader::versionsOf(fields.require("term")).versions) {
            std::ranges::transform(oneOrMore(terms), std::back_inserter(entry.terms.versions[language]),
                                   &Field::text);
        }
        for (const auto& [language, meaning] : LessonReader::versionsOf(fields.require("meaning")).versions) {
            entry.meaning.versions[language] = meaning.text();
        }
    }
    return entries;
}

/// All terms and settings, under each of their names in lower case.
std::map<QString, Glossary::Mention> knownTerms() {
    std::map<QString, Glossary::Mention> known;
    for (const Glossary::Entry& entry : Glossary::entries()) {
        for (const QString& term : entry.terms.current()) {
            known[term.toLower()] = {.term = entry.terms.current().front(),
                                     .meaning = entry.meaning.current()};
        }
    }
    for (const Scope scope : {Scope::Consumer, Scope::Producer, Scope::Topic, Scope::Broker, Scope::Group}) {
        for (const KafkaVersion& kafka : KafkaVersion::all()) {
            for (const Setting& setting : kafka.settings(scope)) {
                known.insert({toText(setting.key),
                              {.term = toText(setting.key),
                               .meaning = QCoreApplication::translate("Settings", setting.help)}});
            }
        }
    }
    return known;
}

} // namespace

const std::vector<Glossary::Entry>& Glossary::entries() {
    static const std::vector<Entry> entries = readGlossary();
    return entries;
}

std::vector<Glossary::Mention> Glossary::mentionsIn(const QString& text) {
    const std::map<QString, Mention> known = knownTerms();
    QStringList patterns;
    // Backwards, so that a term comes before the shorter ones that it starts with.
    for (const auto& [term, mention] : std::views::reverse(known)) {
        patterns << QRegularExpression::escape(term);
    }
    // Only Latin letters count as part of a word, as Chinese has no spaces.
    const QRegularExpression terms(
        filled(R"((?<![a-z_.-])(%1)(?:s|es)?(?![a-z_]|[.-]\w))", patterns.join('|')),
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& match : terms.globalMatch(text)) {
        const auto found = known.find(match.captured(1).toLower());
        if (found != known.end() &&
            std::ranges::find(mentions, found->second.term, &Mention::term) == mentions.end()) {
            mentions.push_back(
                {match.capturedStart(), match.capturedLength(), found->second.term, found->second.meaning});
        }
    }
    return mentions;
}

} // namespace lab
