#include "gui/cli/shell_command.h"

#include "gui/cli/standard_streams.h"
#include "gui/cli/terminal.h"
#include "models/io/files.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/shell/shell_session.h"
#include "models/text/words.h"

#include <iostream>

namespace lab {

namespace {

/// What Kafka's tools print goes to standard output. Their logs and the lab's hints go to standard error.
void printScreenLine(const shell::ScreenLine& line) {
    using enum shell::ScreenLine::Kind;
    if (line.kind == Hint) {
        printError(line.text);
    } else if (line.kind == Log) {
        std::cerr << line.text.toStdString() << '\n';
    } else if (line.kind != Typed) {
        std::cout << line.text.toStdString() << (line.isEnded ? "\n" : "");
    }
}

} // namespace

void runShell(const ShellOptions& options) {
    if (!options.output.empty()) {
        Files::checkWritable(toText(options.output));
    }
    const Instant start =
        options.at.empty() ? kStart : Field("--at", YamlNode::typed(toText(options.at))).time();
    shell::ShellSession session(options.scenario.file.empty() ? shell::ShellSession::emptyCluster()
                                                              : SourceFile::read(options.scenario).scenario,
                                start, printScreenLine);

    const bool showsPrompt = StandardStreams::isInputTyped();
    if (showsPrompt) {
        printError(
            QCoreApplication::translate("Shell", "Type Kafka's commands. help lists them, and exit ends."));
    }
    const auto readLine = [&] {
        std::cout << (showsPrompt ? session.prompt().toStdString() : "") << std::flush;
        return StandardStreams::readLine(limits::kTypedBytes + 1);
    };
    for (QString line = readLine();
         !line.isNull() && (line.trimmed() != "exit" || session.prompt() != shell::kShellPrompt);
         line = readLine()) {
        session.take(line);
    }
    session.finish();
    if (!options.output.empty()) {
        ScenarioFile::save(toText(options.output), session.scenario());
    }
}

} // namespace lab
