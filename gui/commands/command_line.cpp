#include "gui/commands/command_line.h"

#include "broker/world/world.h"
#include "gui/commands/commands.h"
#include "gui/commands/live_commands.h"
#include "gui/commands/terminal.h"
#include "gui/export/chart.h"
#include "gui/theme/theme.h"
#include "gui/window/main_window.h"
#include "models/scenario/scenario_file.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <iostream>

namespace lab {

namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(int argc, char** argv)
        : argc_(argc),
          argv_(argv),
          app_(help(tr("Shows how Kafka consumer groups and brokers really behave. Without a command, it "
                       "opens the window.")),
               "rebalance-lab") {
        app_.set_version_flag("--version", "rebalance-lab " LAB_VERSION);
        app_.add_option("FILE", window_.file, help(tr("A scenario to open in the window")));
        app_.require_subcommand(0, 1);
        declareAssign();
        declareRun();
        declareExport();
        declareCompare();
        declareImport();
        declareServe();
        declareWatch();
    }

    int run() {
        try {
            app_.parse(argc_, argv_);
            dispatch();
            if (!std::cout.flush()) {
                throw OutputError(tr("standard output cannot be written"));
            }
            return 0;
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            return fail(kBadInput, filled(tr("%1 (see --help)"), error.what()));
        } catch (const InputError& error) {
            return fail(kBadInput, error.what());
        } catch (const WorldFull&) {
            const QString file = toText(run_.scenario.file + export_.scenario.file);
            return fail(kBadInput, filled(tr("%1: the logs would hold more than the limit of %2 records"),
                                          file, kMaxStoredRecords));
        } catch (const std::exception& error) {
            return fail(kFailure, error.what());
        }
    }

private:
    static std::string help(const QString& text) { return text.toStdString(); }

    static int fail(int status, const QString& message) {
        printError(message);
        return status;
    }

    static void declareScenario(CLI::App& command, ScenarioOptions& options) {
        command.add_option("FILE", options.file, help(tr("The scenario")))->required();
        command.add_option("--seed", options.seed, help(tr("Use this seed instead of the scenario's")))
            ->type_name("N");
    }

    void declareAssign() {
        CLI::App* command =
            app_.add_subcommand("assign", help(tr("Print who owns what under each strategy")));
        CLI::Option* jsonl = command->add_flag(
            "--jsonl", assign_.jsonl, help(tr("Answer one JSON request for each line of standard input")));
        command
            ->add_option("--topics", assign_.topics,
                         help(tr("Topics with their partitions, as in first:7,second:3")))
            ->excludes(jsonl);
        command
            ->add_option("--consumers", assign_.consumers, help(tr("A number of consumers, or their names")))
            ->excludes(jsonl);
        command
            ->add_option(
                "--strategy", assign_.strategy,
                help(tr(
                    "Only this one: range, roundrobin, sticky, cooperative-sticky, uniform or server-range")))
            ->excludes(jsonl);
        command->add_option("--leave", assign_.leavers, help(tr("Consumers that then leave")))
            ->delimiter(',')
            ->type_name("NAMES")
            ->excludes(jsonl);
        command->add_option("--join", assign_.joiners, help(tr("Consumers that then join")))
            ->delimiter(',')
            ->type_name("NAMES")
            ->excludes(jsonl);
        command
            ->add_option("--subscribe", assign_.subscriptions,
                         help(tr("A consumer's topics, as in C0=first,second; all by default")))
            ->excludes(jsonl);
        declareOutput(*command, assign_.output)->excludes(jsonl);
    }

    void declareRun() {
        CLI::App* command =
            app_.add_subcommand("run", help(tr("Run a scenario to its end, and tell what happened")));
        declareScenario(*command, run_.scenario);
        command->add_flag("--json", run_.json, help(tr("Print the report as JSON")));
        command
            ->add_option("--log-dir", run_.logDir,
                         help(tr("Write every replica into this folder, in Kafka's own format")))
            ->type_name("DIR");
    }

    void declareExport() {
        CLI::App* command = app_.add_subcommand("export", help(tr("Write a chart of a scenario")));
        declareScenario(*command, export_.scenario);
        command->add_option("--chart", export_.chart, help(Charts::names().join(", ")))->required();
        declareMoment(*command);
        command
            ->add_option("--partition", export_.partition,
                         help(tr("For the log chart: this partition, as in first-0")))
            ->type_name("NAME");
        command->add_option("--offset", export_.offset, help(tr("For the log chart: look up this offset")))
            ->type_name("N");
        command->add_flag("--bytes", export_.inBytes,
                          help(tr("For the throughput chart: bytes instead of records")));
        command->add_option("--from", export_.from, help(tr("For the protocol chart: where it starts")))
            ->type_name("TIME");
        command
            ->add_option("--nodes", export_.nodes,
                         help(tr("For the protocol chart: these clients and brokers")))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("NAMES");
        command
            ->add_option("--unfold", export_.unfolded,
                         help(tr("For the protocol chart: heartbeats, fetches, produces or commits")))
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("KINDS");
        command->add_option("--consumer", export_.consumer, help(tr("For the pipeline chart: this consumer")))
            ->type_name("NAME");
        command->add_option("--find", export_.find,
                            help(tr("Only the consumers and partitions with this in their names")));
        declareOutput(*command, export_.output)->required();
    }

    void declareCompare() {
        CLI::App* command = app_.add_subcommand(
            "compare", help(tr("Run a scenario under every strategy, or under values of one setting")));
        declareScenario(*command, export_.scenario);
        declareMoment(*command);
        command->add_flag("--json", comparesAsJson_, help(tr("Print the table as JSON")));
        declareOutput(*command, export_.output);
    }

    void declareImport() {
        CLI::App* command = app_.add_subcommand(
            "import", help(tr("Read what kafka-consumer-groups and kafka-topics print with --describe")));
        command->add_option("FILE", import_.file, help(tr("The text; - for standard input")))->required();
        command->add_flag("--json", import_.json, help(tr("Print what the text gives as JSON")));
        command
            ->add_option("--topic", import_.topic, help(tr("The group's topic, where the text names none")))
            ->type_name("NAME");
        command
            ->add_option("-o,--output", import_.output,
                         help(tr("Write a scenario that starts in the pasted state")))
            ->type_name("SCENARIO");
    }

    void declareServe() {
        CLI::App* command = app_.add_subcommand(
            "serve", help(tr("Run a scenario in real time, and accept real Kafka clients on loopback")));
        declareScenario(*command, serve_.scenario);
        command
            ->add_option("--port", serve_.port,
                         help(tr("Of broker 0, and the others follow; 9092 by default")))
            ->type_name("N");
        command->add_flag("--json", serve_.json, help(tr("Print the report as JSON")));
    }

    void declareWatch() {
        CLI::App* command =
            app_.add_subcommand("watch", help(tr("Observe a real cluster, without changing anything in it")));
        command->add_option("--bootstrap-server", watch_.bootstrap, help(tr("One or more of its brokers")))
            ->type_name("HOST:PORT")
            ->required();
        command
            ->add_option("--command-config", watch_.commandConfig,
                         help(tr("A properties file with the settings for TLS and SASL")))
            ->type_name("FILE");
        command
            ->add_option("--duration", watch_.duration,
                         help(tr("For how long, as in 1m; until Ctrl+C by default")))
            ->type_name("TIME");
        command->add_option("--group", watch_.groups, help(tr("Only these groups; * stands for any text")))
            ->delimiter(',')
            ->type_name("NAMES");
        command->add_option("--topic", watch_.topics, help(tr("Only these topics; * stands for any text")))
            ->delimiter(',')
            ->type_name("NAMES");
        command->add_flag("--json", watch_.json, help(tr("Print the report as JSON")));
        command
            ->add_option("-o,--output", watch_.output,
                         help(tr("Write a scenario that starts in the state seen last")))
            ->type_name("SCENARIO");
    }

    void declareMoment(CLI::App& command) {
        command
            .add_option("--at", export_.at, help(tr("The moment to show, as in 1m5s; the end by default")))
            ->type_name("TIME");
        command.add_option("--group", export_.group, help(tr("Only this group")))->type_name("ID");
        command
            .add_option("--vary", export_.vary,
                        help(tr("Compare values instead of strategies, as in session.timeout.ms=10s,45s or "
                                "static-membership")))
            ->type_name("KEY=VALUES");
    }

    static CLI::Option* declareOutput(CLI::App& command, std::string& output) {
        return command
            .add_option("-o,--output", output,
                        help(tr("Write the chart to a file ending in .svg, .pdf, .png or .csv")))
            ->type_name("OUT");
    }

    void dispatch() {
        if (app_.get_subcommands().empty()) {
            catchMistypedCommand();
            openWindow();
        } else if (!window_.file.empty()) {
            throw InputError(
                filled(tr("\"%1\" was not expected before the command (see --help)"), window_.file));
        } else if (!export_.output.empty() || !assign_.output.empty()) {
            // Charts are drawn by widgets and need fonts, but no screen.
            qputenv("QT_QPA_PLATFORM", "offscreen");
            // Without a desktop session Qt warns of things that a chart does not need.
            QLoggingCategory::setFilterRules("default.warning=false");
            const QApplication application(argc_, argv_);
            runCommand();
        } else {
            const QCoreApplication application(argc_, argv_);
            runCommand();
        }
    }

    void runCommand() {
        if (app_.got_subcommand("assign")) {
            Commands::assign(assign_);
        } else if (app_.got_subcommand("run")) {
            Commands::run(run_);
        } else if (app_.got_subcommand("export")) {
            Commands::exportChart(export_);
        } else if (app_.got_subcommand("compare")) {
            Commands::compare(export_, comparesAsJson_);
        } else if (app_.got_subcommand("serve")) {
            LiveCommands::serve(serve_);
        } else if (app_.got_subcommand("watch")) {
            LiveCommands::watch(watch_);
        } else {
            Commands::importPaste(import_);
        }
    }

    void catchMistypedCommand() {
        const QString word = toText(window_.file);
        if (word.isEmpty() || QFileInfo::exists(word)) {
            return;
        }
        if (word == "help") {
            throw CLI::CallForHelp();
        }
        QStringList commands;
        for (const CLI::App* command : app_.get_subcommands({})) {
            commands << toText(command->get_name());
        }
        if (const std::optional<QString> meant = nearestWord(word, commands)) {
            throw InputError(
                filled(tr("there is no command or file \"%1\". Did you mean %2?"), word, *meant));
        }
    }

    void openWindow() {
        Scenario scenario =
            window_.file.empty() ? ScenarioFile::classicExperiment() : Commands::load(window_);
        requireDisplay();
        QApplication application(argc_, argv_);
        QApplication::setOrganizationName("rebalance-lab");
        QApplication::setApplicationName("rebalance-lab");
        QApplication::setApplicationDisplayName("Rebalance Lab");
        QApplication::setApplicationVersion(LAB_VERSION);
        theme::applyTo(application);
        MainWindow window(std::move(scenario), toText(window_.file));
        window.show();
        QApplication::exec();
    }

    /// Qt would abort, with advice about reinstalling.
    static void requireDisplay() {
#ifdef Q_OS_LINUX
        if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
            qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
            throw OutputError(
                tr("the window needs a display, and there is none; the commands in --help work without one"));
        }
#endif
    }

    int argc_;
    char** argv_;
    CLI::App app_;
    ScenarioOptions window_;
    AssignOptions assign_;
    RunOptions run_;
    ExportOptions export_;
    bool comparesAsJson_ = false;
    ImportOptions import_;
    ServeOptions serve_;
    WatchOptions watch_;
};

} // namespace

int runCommandLine(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    return CommandLine(argc, argv).run();
}

} // namespace lab
