#include "gui/cli/lesson_commands.h"

#include "gui/cli/terminal.h"
#include "gui/export/handout.h"
#include "gui/lesson/lesson_faults.h"
#include "models/homework/marking.h"
#include "models/io/files.h"
#include "models/lesson/course.h"
#include "models/lesson/lesson_report.h"
#include "models/scenario/field.h"
#include "models/text/text_table.h"

#include <QFileInfo>

#include <iostream>

namespace lab {

void LessonCommands::lessons(const LessonsOptions& options) {
    const QString name = toText(options.lesson.file);
    if (name.isEmpty()) {
        std::cout << LessonReport::ofCourse().toStdString();
        return;
    }
    if (options.printsSource) {
        const QStringList ids = Course::ids();
        const std::size_t lesson = Field("--source", YamlNode::typed(name)).choice(ids);
        std::cout << Course::sourceOf(ids[static_cast<qsizetype>(lesson)]).toStdString();
        return;
    }
    const SharedPlaythrough playthrough = SourceFile::readLesson(options.lesson);
    std::cout << LessonReport::of(*playthrough).toStdString() << std::flush;
    const std::vector<Diagnostic> faults = faultsOf(*playthrough);
    for (const Diagnostic& fault : faults) {
        if (&fault == &faults.back()) {
            throw InputError(fault, name);
        }
        printError(fault.describe(name));
    }
}

void LessonCommands::handout(const HandoutOptions& options) {
    const QString output = toText(options.output);
    if (!output.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw InputError({.cause = tr("the name must end in .pdf")}, output);
    }
    Files::checkWritable(output);
    const SharedPlaythrough playthrough = SourceFile::readLesson(options.lesson);
    for (const Diagnostic& fault : faultsOf(*playthrough)) {
        printError(filled(tr("warning: %1"), fault.describe(toText(options.lesson.file))));
    }
    const Handout::Answers answers =
        options.hasAnswers ? Handout::Answers::Given : Handout::Answers::Withheld;
    Files::write(output, Handout::pdf(*playthrough, answers, [](double /*fraction*/) {}));
}

void LessonCommands::challenge(const ChallengeOptions& options) {
    const QString name = toText(options.file);
    if (name.isEmpty()) {
        std::cout << LessonReport::ofChallenges().toStdString();
        return;
    }
    if (options.printsSource) {
        const QStringList ids = Course::challengeIds();
        const std::size_t index = Field("--source", YamlNode::typed(name)).choice(ids);
        std::cout << Course::sourceOf(ids[static_cast<qsizetype>(index)]).toStdString();
        return;
    }
    const SharedChallenge challenge = SourceFile::read({options.file}).challenge;
    if (!challenge) {
        throw InputError({.cause = tr("this is not a challenge")}, name);
    }
    Solution solution;
    for (const std::string& change : options.changes) {
        for (const auto& [key, value] : VariationReader::parseChanges(toText(change))) {
            solution[toText(key)] = toText(value);
        }
    }
    std::cout << LessonReport::of(Attempt::of(challenge, solution, TerminalProgress())).toStdString();
}

void LessonCommands::mark(const MarkOptions& options) {
    const QString output = toText(options.output);
    const QString ownFolder = toText(options.ownFolder);
    if (!ownFolder.isEmpty() && !QFileInfo(ownFolder).isDir()) {
        throw InputError({.cause = tr("there is no such folder")}, ownFolder);
    }
    if (!output.isEmpty()) {
        Files::checkWritable(output);
    }
    const Marks marks = Marking::of(toText(options.folder), ownFolder, TerminalProgress());
    if (output.isEmpty()) {
        std::cout << marks.csv().toStdString();
        return;
    }
    Files::write(output, marks.csv());
    TextTable table(Marks::heads().first(3));
    for (const Marks::Student& student : marks.students) {
        table.add(Marks::rowOf(student).first(3));
        if (!student.note.isEmpty()) {
            printError(filled(tr("%1: %2"), student.file, student.note));
        }
    }
    std::cout << table.text().toStdString();
}

} // namespace lab
