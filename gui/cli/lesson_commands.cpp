#include "gui/cli/lesson_commands.h"

#include "gui/cli/terminal.h"
#include "gui/export/handout.h"
#include "gui/lesson/lesson_faults.h"
#include "models/io/files.h"
#include "models/lesson/course.h"
#include "models/lesson/lesson_report.h"
#include "models/scenario/field.h"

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

} // namespace lab
