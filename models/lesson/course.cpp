#include "models/lesson/course.h"

#include "models/io/files.h"
#include "models/lesson/lesson_reader.h"
#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QDir>

namespace lab {

namespace {

/// The files have names such as "04-kill-a-consumer.yaml".
QFileInfoList lessonFiles() {
    return QDir(":/lessons").entryInfoList();
}

SharedLesson readLesson(const YamlNode& tree, const QString& name, bool isBuiltIn) {
    Lesson lesson = LessonReader::read(tree);
    lesson.name = name;
    lesson.isBuiltIn = isBuiltIn;
    return std::make_shared<const Lesson>(std::move(lesson));
}

} // namespace

QStringList Course::ids() {
    QStringList ids;
    for (const QFileInfo& file : lessonFiles()) {
        ids << file.baseName().section('-', 1);
    }
    return ids;
}

QString Course::sourceOf(const QString& id) {
    return Files::readText(lessonFiles().at(ids().indexOf(id)).filePath(), limits::kFileBytes);
}

SharedLesson Course::lesson(const QString& id) {
    return readLesson(parseYaml(sourceOf(id)), id, true);
}

std::variant<LoadedScenario, SharedLesson> Course::open(const QString& name) {
    if (const std::optional<qsizetype> known = findLoosely(name, ids()); known && !QFileInfo(name).isFile()) {
        return lesson(ids()[*known]);
    }
    if (const std::optional<QString> meant = nearestWord(name, ids()); meant && !QFileInfo::exists(name)) {
        throw InputError(filled(tr("there is no file or lesson \"%1\". Did you mean %2?"), name, *meant));
    }
    const QString text = Files::readText(name, limits::kFileBytes);
    try {
        const YamlNode tree = parseYaml(text);
        if (LessonReader::isLesson(tree)) {
            return readLesson(tree, name, false);
        }
        return ScenarioFile::read(tree);
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), name);
    }
}

} // namespace lab
