#pragma once

#include "gui/cli/commands.h"
#include "gui/cli/incident_commands.h"
#include "gui/cli/lesson_commands.h"
#include "gui/cli/live_commands.h"
#include "gui/cli/shell_command.h"

#include <CLI/CLI.hpp>

namespace lab {

/// Declares the commands and their options, with help in the current language, and holds what `app` has
/// parsed.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments();

    CLI::App app;
    // The language and the theme are set even if a later argument is wrong.
    std::string language;
    std::string theme;
    ScenarioOptions window;
    bool startsPresenting = false;
    AssignOptions assign;
    RunOptions run;
    ExportOptions chart;
    bool comparesAsJson = false;
    ImportOptions paste;
    ExplainOptions explain;
    AdviseOptions advise;
    ShellOptions shell;
    ServeOptions serve;
    WatchOptions watch;
    LessonsOptions lessons;
    HandoutOptions handout;
    ChallengeOptions challenge;
    MarkOptions mark;
    bool wantsManPage = false;
    bool wantsCompletion = false;

    bool printsJson() const {
        return assign.jsonl || run.json || comparesAsJson || paste.json || serve.json || watch.json ||
               explain.json || advise.json;
    }
    bool draws() const {
        return !chart.output.empty() || !assign.output.empty() || !handout.output.empty() ||
               !advise.report.empty() || !lessons.lesson.file.empty();
    }

private:
    CLI::App* addCommand(const char* name, const QString& description);
    void declareWindow();
    void declareAssign();
    void declareRun();
    void declareExport();
    void declareChartChoices(CLI::App* command);
    void declareCompare();
    void declareImport();
    void declareExplain();
    void declareAdvise();
    void declareShell();
    void declareServe();
    void declareWatch();
    void declareLessons();
    void declareHandout();
    void declareChallenge();
    void declareMark();
    void declareLanguage(CLI::App& command);
    void declareTheme(CLI::App& command);
    void declareMoment(CLI::App& command);
    CLI::Option* declareOutput(CLI::App& command, std::string& output);
    static void declareScenario(CLI::App& command, ScenarioOptions& options);
};

} // namespace lab
