#include "gui/cli/arguments.h"

#include "gui/views/registry.h"
#include "models/text/language.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::string help(const QString& text) {
    return text.toStdString();
}

} // namespace

Arguments::Arguments()
    : app(help(tr("Shows how Kafka consumer groups and brokers really behave. Without a command, it opens "
                  "the window.")),
          "rebalance-lab") {
    app.set_version_flag("--version", "rebalance-lab " LAB_VERSION, help(tr("Print the version")));
    app.set_help_flag("-h,--help", help(tr("Print this help")));
    app.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
    declareWindow();
    declareAssign();
    declareRun();
    declareExport();
    declareCompare();
    declareImport();
    declareExplain();
    declareAdvise();
    declareShell();
    declareServe();
    declareWatch();
    declareLessons();
    declareHandout();
    declareChallenge();
    declareMark();
}

CLI::App* Arguments::addCommand(const char* name, const QString& description) {
    CLI::App* command = app.add_subcommand(name, help(description));
    declareLanguage(*command);
    return command;
}

void Arguments::declareWindow() {
    app.add_option("FILE", window.file, help(tr("A scenario or a lesson to open in the window")));
    app.add_option("--step", window.step, help(tr("Open the lesson at this step")))->type_name("N");
    app.add_flag("--present", startsPresenting, help(tr("Start on the full screen, in large type")));
    declareLanguage(app);
    declareTheme(app);
    app.add_flag("--man-page", wantsManPage, help(tr("Print the manual page")));
    app.add_flag("--bash-completion", wantsCompletion, help(tr("Print the script for completion in bash")));
}

void Arguments::declareLanguage(CLI::App& command) {
    command.add_option("--lang", language, help(tr("The language; the system's by default")))
        ->type_name(help(Languages::codes().join('|')))
        ->trigger_on_parse();
}

void Arguments::declareTheme(CLI::App& command) {
    command.add_option("--theme", theme, help(tr("The colours")))
        ->type_name(help(theme::names().join('|')))
        ->trigger_on_parse();
}

void Arguments::declareLessons() {
    CLI::App* command =
        addCommand("lessons", tr("List the lessons of the course, or print the steps of one and check them"));
    CLI::Option* file =
        command->add_option("FILE", lessons.lesson.file, help(tr("A lesson's id, or its file")));

    command->add_option("--seed", lessons.lesson.seed, help(tr("Use this seed instead of the scenario's")))
        ->type_name("N")
        ->needs(file);
    command
        ->add_flag("--source", lessons.printsSource,
                   help(tr("Print its file, to start a lesson of your own from")))
        ->needs(file);
}

void Arguments::declareChallenge() {
    CLI::App* command = addCommand("challenge", tr("List the challenges, or try one"));
    command->add_option("FILE", challenge.file, help(tr("A challenge's id, or its file")));
    command->add_option("--set", challenge.changes, help(tr("A value to try, as in acks=all")))
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    command->add_flag("--source", challenge.printsSource, help(tr("Print the file of a built-in challenge")));
}

void Arguments::declareMark() {
    CLI::App* command = addCommand("mark", tr("Mark a folder of homework by running it again"));
    command->add_option("FOLDER", mark.folder, help(tr("The folder with the students' files")))->required();
    command
        ->add_option("--lessons", mark.ownFolder, help(tr("The folder with your own lessons and challenges")))
        ->type_name("FOLDER");
    command->add_option("-o,--output", mark.output, help(tr("Write the CSV here, and print a summary")))
        ->type_name("CSV");
}

void Arguments::declareHandout() {
    CLI::App* command = addCommand("handout", tr("Write a lesson as a PDF"));
    command->add_option("FILE", handout.lesson.file, help(tr("A lesson's id, or its file")))->required();
    command->add_option("--seed", handout.lesson.seed, help(tr("Use this seed instead of the scenario's")))
        ->type_name("N");
    command->add_flag("--answers,!--no-answers", handout.hasAnswers,
                      help(tr("With the answers to the questions, or without them as by default")));
    command->add_option("-o,--output", handout.output, help(tr("A file ending in .pdf")))
        ->type_name("OUT")
        ->required();
}

void Arguments::declareScenario(CLI::App& command, ScenarioOptions& options) {
    command.add_option("FILE", options.file, help(tr("A scenario or a lesson")))->required();
    command
        .add_option("--step", options.step,
                    help(tr("Of a lesson: the run up to this step; its first run by default")))
        ->type_name("N");
    command.add_option("--seed", options.seed, help(tr("Use this seed instead of the scenario's")))
        ->type_name("N");
}

void Arguments::declareAssign() {
    CLI::App* command = addCommand("assign", tr("Print who owns what under each strategy"));
    CLI::Option* jsonl = command->add_flag(
        "--jsonl", assign.jsonl, help(tr("Answer one JSON request for each line of standard input")));
    command
        ->add_option("--topics", assign.topics,
                     help(tr("Topics with their partitions, as in first:7,second:3")))
        ->excludes(jsonl);
    command->add_option("--consumers", assign.consumers, help(tr("A number of consumers, or their names")))
        ->excludes(jsonl);
    command
        ->add_option(
            "--strategy", assign.strategy,
            help(tr("Only this one: range, roundrobin, sticky, cooperative-sticky, uniform or server-range")))
        ->excludes(jsonl);
    command->add_option("--leave", assign.leavers, help(tr("Consumers that then leave")))
        ->delimiter(',')
        ->type_name("NAMES")
        ->excludes(jsonl);
    command->add_option("--join", assign.joiners, help(tr("Consumers that then join")))
        ->delimiter(',')
        ->type_name("NAMES")
        ->excludes(jsonl);
    command
        ->add_option("--subscribe", assign.subscriptions,
                     help(tr("A consumer's topics, as in C0=first,second; all by default")))
        ->excludes(jsonl);
    declareOutput(*command, assign.output)->excludes(jsonl);
}

void Arguments::declareRun() {
    CLI::App* command = addCommand("run", tr("Run a scenario to its end, and tell what happened"));
    declareScenario(*command, run.scenario);
    command->add_flag("--json", run.json, help(tr("Print the report as JSON")));
    command
        ->add_option("--log-dir", run.logDir,
                     help(tr("Write every replica into this folder, in Kafka's own format")))
        ->type_name("DIR");
}

void Arguments::declareExport() {
    CLI::App* command = addCommand("export", tr("Write a chart of a scenario"));
    declareScenario(*command, chart.scenario);
    command->add_option(
        "--chart", chart.chart,
        help(filled(tr("%1; with --step, that step's by default"), Views::chartNames().join(", "))));
    declareMoment(*command);
    command->add_option("--from", chart.from, help(tr("Where an animation or the protocol chart starts")))
        ->type_name("TIME");
    command
        ->add_option("--length", chart.length,
                     help(tr("How long an animation plays, besides pauses for reading; 12s by default")))
        ->type_name("TIME");
    command
        ->add_option("--aspect", chart.aspect,
                     help(tr("16:9 fills a slide; by default a chart is as tall as it needs")))
        ->type_name("RATIO");
    command
        ->add_option("--motion", chart.motion,
                     help(tr("For the flow chart: on or off; by default only an animation has it")))
        ->type_name("on|off");
    declareChartChoices(command);
    declareOutput(*command, chart.output)
        ->required()
        ->description(help(tr("Write the chart to a file ending in .svg, .pdf, .png or .csv, or an animation "
                              "to one ending in .gif")));
}

void Arguments::declareChartChoices(CLI::App* command) {
    command
        ->add_option("--partition", chart.partition,
                     help(tr("For the log, replicas and flow charts: this partition, as in first-0")))
        ->type_name("NAME");
    command
        ->add_option("--offset", chart.offset,
                     help(tr("For the log chart: look up this offset. For flow: mark its record")))
        ->type_name("N");
    command->add_flag("--bytes", chart.inBytes,
                      help(tr("For the throughput chart: bytes instead of records")));

    command->add_option("--nodes", chart.nodes, help(tr("For the protocol chart: these clients and brokers")))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("NAMES");
    command
        ->add_option("--unfold", chart.unfolded,
                     help(tr("For the protocol chart: heartbeats, fetches, produces, commits or connects")))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("KINDS");
    command->add_option("--consumer", chart.consumer, help(tr("For the pipeline chart: this consumer")))
        ->type_name("NAME");
    command
        ->add_option(
            "--producer", chart.producer,
            help(tr("For the producer and transactions charts: this producer, or this consumer's output")))
        ->type_name("NAME");
    command->add_option("--find", chart.find,
                        help(tr("Only the consumers and partitions with this in their names")));
}

void Arguments::declareCompare() {
    CLI::App* command =
        addCommand("compare", tr("Run a scenario under every strategy, or under other settings"));
    declareScenario(*command, chart.scenario);
    declareMoment(*command);
    command->add_flag("--json", comparesAsJson, help(tr("Print the table as JSON")));
    declareOutput(*command, chart.output);
}

void Arguments::declareImport() {
    CLI::App* command =
        addCommand("import", tr("Read what kafka-consumer-groups and kafka-topics print with --describe"));
    command->add_option("FILE", paste.file, help(tr("The text; - for standard input")))->required();
    command->add_flag("--json", paste.json, help(tr("Print what the text gives as JSON")));
    command->add_option("--topic", paste.topic, help(tr("The group's topic, where the text names none")))
        ->type_name("NAME");
    command
        ->add_option("-o,--output", paste.output,
                     help(tr("Write a scenario that starts in the pasted state")))
        ->type_name("SCENARIO");
}

void Arguments::declareExplain() {
    CLI::App* command = addCommand(
        "explain", tr("Say what went wrong, from logs, settings, the output of tools, or a scenario"));
    command
        ->add_option("FILE", explain.files,
                     help(tr("Any mix of them, plain or gzipped; - for standard input")))
        ->required();
    command->add_flag("--json", explain.json, help(tr("Print the findings as JSON")));
    CLI::Option* output =
        command->add_option("-o,--output", explain.output, help(tr("Write a scenario that reproduces it")))
            ->type_name("SCENARIO");
    command
        ->add_option("--group", explain.group, help(tr("The logs' group to reproduce; the worst by default")))
        ->type_name("ID")
        ->needs(output);
}

void Arguments::declareAdvise() {
    CLI::App* command =
        addCommand("advise", tr("Try the changes that a scenario's findings suggest, and rank them"));
    declareScenario(*command, advise.scenario);
    command->add_option("--want", advise.goals, help(tr("A goal, as in duplicates=0 or 'unread<30s'")))
        ->type_name("GOAL")
        ->allow_extra_args(false);
    command->add_option("--seeds", advise.seeds, help(tr("How many runs each option gets; 5 by default")))
        ->type_name("N");
    command->add_option("--group", advise.group, help(tr("The group to help; the worst by default")))
        ->type_name("ID");
    command->add_flag("--change-application", advise.mayChangeApplication,
                      help(tr("Also try more consumers, and skipping a poison record")));
    command->add_flag("--exact", advise.isExact,
                      help(tr("Simulate every record of heavy traffic, however long it takes")));
    command->add_flag("--json", advise.json, help(tr("Print the options as JSON")));
    command->add_option("-o,--output", advise.output, help(tr("Save the scenario with the best option")))
        ->type_name("SCENARIO");
    command->add_option("--report", advise.report, help(tr("Write findings, timeline and remedy as a PDF")))
        ->type_name("PDF");
}

void Arguments::declareShell() {
    CLI::App* command =
        addCommand("shell", tr("Run Kafka's commands from standard input on a simulated cluster"));
    command->add_option("FILE", shell.scenario.file, help(tr("A scenario; without it, three empty brokers")));
    command->add_option("--at", shell.at, help(tr("The moment of the first command; 0 by default")))
        ->type_name("TIME");
    command->add_option("-o,--output", shell.output, help(tr("Save the scenario with the commands")))
        ->type_name("SCENARIO");
}

void Arguments::declareServe() {
    CLI::App* command =
        addCommand("serve", tr("Run a scenario in real time, and accept real Kafka clients on loopback"));
    declareScenario(*command, serve.scenario);
    command->add_option("--port", serve.port, help(tr("Of broker 0, and the others follow; 9092 by default")))
        ->type_name("N");
    command->add_flag("--json", serve.json, help(tr("Print the report as JSON")));
}

void Arguments::declareWatch() {
    CLI::App* command = addCommand("watch", tr("Observe a real cluster, without changing anything in it"));
    command->add_option("--bootstrap-server", watch.bootstrap, help(tr("One or more of its brokers")))
        ->type_name("HOST:PORT")
        ->required();
    command
        ->add_option("--command-config", watch.commandConfig,
                     help(tr("A properties file with the settings for TLS and SASL")))
        ->type_name("FILE");
    command
        ->add_option("--duration", watch.duration,
                     help(tr("For how long, as in 1m; until Ctrl+C by default")))
        ->type_name("TIME");
    command->add_option("--group", watch.groups, help(tr("Only these groups; * stands for any text")))
        ->delimiter(',')
        ->type_name("NAMES");
    command->add_option("--topic", watch.topics, help(tr("Only these topics; * stands for any text")))
        ->delimiter(',')
        ->type_name("NAMES");
    command->add_flag("--json", watch.json, help(tr("Print the report as JSON")));
    command
        ->add_option("-o,--output", watch.output,
                     help(tr("Write a scenario that starts in the state seen last")))
        ->type_name("SCENARIO");
}

void Arguments::declareMoment(CLI::App& command) {
    command.add_option("--at", chart.at, help(tr("The moment to show, as in 1m5s; the end by default")))
        ->type_name("TIME");
    command.add_option("--group", chart.group, help(tr("Only this group")))->type_name("ID");
    command
        .add_option(
            "--vary", chart.vary,
            help(tr("Compare values instead of strategies, as in session.timeout.ms=10s,45s, kafka or "
                    "static-membership")))
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false);
    command
        .add_option(
            "--option", chart.options,
            help(tr("A row of the comparison, as in 'static: static-membership=on session.timeout.ms=1m'")))
        ->type_name("NAME:CHANGES")
        ->allow_extra_args(false);
    command
        .add_option("--lag", chart.lag,
                    help(tr("Draw the comparison's lag curves: by commit, by position or in seconds")))
        ->type_name("commit|position|seconds");
}

CLI::Option* Arguments::declareOutput(CLI::App& command, std::string& output) {
    declareTheme(command);
    return command
        .add_option("-o,--output", output,
                    help(tr("Write the chart to a file ending in .svg, .pdf, .png or .csv")))
        ->type_name("OUT");
}

} // namespace lab
