#include "gui/cli/shell_files.h"

#include "gui/theme/theme.h"
#include "gui/views/registry.h"
#include "models/io/files.h"
#include "models/lesson/course.h"
#include "models/scenario/limits.h"
#include "models/text/language.h"
#include "models/text/words.h"

namespace lab {

namespace {

QString troff(const std::string& text) {
    return toText(text).replace('-', "\\-");
}

QString describeOptions(const CLI::App& command) {
    QString page;
    for (const CLI::Option* option : command.get_options()) {
        const bool takesValue = option->get_items_expected_max() > 0 && !option->get_positional();
        page +=
            filled(".TP\n\\fB%1\\fR %2\n\\&%3\n", troff(option->get_name(option->get_positional(), true)),
                   takesValue ? troff(option->get_type_name()) : QString(), troff(option->get_description()));
    }
    return page;
}

QString optionNames(const CLI::App& command) {
    QStringList names;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) {
            names << "--" + toText(name);
        }
    }
    return names.join(' ');
}

QString shellTemplate(const char* name) {
    return Files::readText(filled(":/package/%1", name), limits::kFileBytes);
}

} // namespace

QString manPage(const CLI::App& program) {
    QString commands;
    for (const CLI::App* command : program.get_subcommands({})) {
        commands += filled(".SS %1\n%2.\n%3", command->get_name(), troff(command->get_description()),
                           describeOptions(*command));
    }
    return shellTemplate("man-page.in")
        .replace("@VERSION@", LAB_VERSION)
        .replace("@OPTIONS@\n", describeOptions(program))
        .replace("@COMMANDS@\n", commands);
}

QString bashCompletion(const CLI::App& program) {
    QStringList commands;
    QStringList options;
    for (const CLI::App* command : program.get_subcommands({})) {
        commands << toText(command->get_name());
        options << filled("    %1) options='%2' ;;", command->get_name(), optionNames(*command));
    }
    options << filled("    *) options='%1' ;;", optionNames(program));
    return shellTemplate("completion.bash.in")
        .replace("@COMMANDS@", commands.join(' '))
        .replace("@CHARTS@", Views::chartNames().join(' '))
        .replace("@LESSONS@", Course::ids().join(' '))
        .replace("@LANGUAGES@", Languages::codes().join(' '))
        .replace("@THEMES@", theme::names().join(' '))
        .replace("@OPTIONS@", options.join('\n'));
}

} // namespace lab
