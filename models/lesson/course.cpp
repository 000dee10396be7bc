#include "models/lesson/course.h"

#include "models/io/files.h"
#include "models/lesson/challenge_reader.h"
#include "models/lesson/lesson_reader.h"
#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QDir>

#include <algorithm>
#include <iterator>

namespace lab {

namespace {

template <typename Parsed>
std::shared_ptr<const Parsed> named(Parsed item, const QString& name, bool isBuiltIn) {
    item.name = name;
    item.isBuiltIn = isBuiltIn;
    return std::make_shared<const Parsed>(std::move(item));
}

QStringList idsIn(const std::optional<Field>& field) {
    QStringList ids;
    std::ranges::transform(oneOrMore(field), std::back_inserter(ids), &Field::text);
    return ids;
}

std::vector<Course::Chapter> readChapters() {
    const YamlNode tree = parseYaml(Files::readText(":/course.yaml", limits::kFileBytes));
    std::vector<Course::Chapter> chapters;
    for (const Field& entry : Field("course", tree).list(limits::kYamlValues)) {
        const Fields fields(entry, {"title", "lessons", "challenges"});
        chapters.push_back({LessonReader::readLabel(fields.require("title")), idsIn(fields.find("lessons")),
                            idsIn(fields.find("challenges"))});
    }
    return chapters;
}

QStringList idsInAllChapters(QStringList Course::Chapter::* list) {
    QStringList ids;
    for (const Course::Chapter& chapter : Course::chapters()) {
        ids << chapter.*list;
    }
    return ids;
}

} // namespace

const std::vector<Course::Chapter>& Course::chapters() {
    static const std::vector<Chapter> chapters = readChapters();
    return chapters;
}

QStringList Course::ids() {
    return idsInAllChapters(&Chapter::lessons);
}

QStringList Course::challengeIds() {
    return idsInAllChapters(&Chapter::challenges);
}

QString Course::sourceOf(const QString& id) {
    return Files::readText(filled(ids().contains(id) ? ":/lessons/%1.yaml" : ":/challenges/%1.yaml", id),
                           limits::kFileBytes);
}

SharedLesson Course::lesson(const QString& id) {
    return named(LessonReader::read(parseYaml(sourceOf(id))), id, true);
}

SharedChallenge Course::challenge(const QString& id) {
    return named(ChallengeReader::read(parseYaml(sourceOf(id))), id, true);
}

Course::Item Course::open(const QString& name) {
    const QStringList all = ids() + challengeIds();
    if (const std::optional<qsizetype> known = findLoosely(name, all); known && !QFileInfo(name).isFile()) {
        return ids().contains(all[*known]) ? Item(lesson(all[*known])) : Item(challenge(all[*known]));
    }
    if (const std::optional<QString> meant = nearestWord(name, all); meant && !QFileInfo::exists(name)) {
        throw InputError(filled(tr("there is no file or lesson \"%1\". Did you mean %2?"), name, *meant));
    }
    const QString text = Files::readText(name, limits::kFileBytes);
    try {
        const YamlNode tree = parseYaml(text);
        if (LessonReader::isLesson(tree)) {
            return named(LessonReader::read(tree), name, false);
        }
        if (ChallengeReader::isChallenge(tree)) {
            return named(ChallengeReader::read(tree), name, false);
        }
        return ScenarioFile::read(tree);
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), name);
    }
}

QStringList Course::filesIn(const QString& folder) {
    // QDir would take no name for the working folder.
    if (folder.isEmpty()) {
        return {};
    }
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        paths << file.absoluteFilePath();
    }
    return paths;
}

} // namespace lab
