#include "gui/cli/command_line.h"

#include "broker/sim/world/world.h"
#include "gui/cli/arguments.h"
#include "gui/cli/shell_files.h"
#include "gui/cli/standard_streams.h"
#include "gui/cli/terminal.h"
#include "gui/theme/preferences.h"
#include "gui/window/document.h"
#include "gui/window/main_window.h"
#include "models/io/process_end.h"
#include "models/io/system.h"
#include "models/lesson/course.h"
#include "models/run/exception_text.h"
#include "models/run/work_pool.h"
#include "models/scenario/field.h"
#include "models/text/spelling.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QMessageBox>
#include <QTimer>

#include <iostream>
#include <map>

namespace lab {

namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;
constexpr int kPatienceAtExitMs = 1000;

class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine(int argc, char** argv) : argc_(argc), argv_(argv) {}

    int run() {
        try {
            prepare();
            arguments_.emplace();
            arguments_->app.parse(argc_, argv_);
            dispatch(*arguments_);
            if (!std::cout.flush()) {
                throw OutputError(tr("standard output cannot be written"));
            }
            return 0;
        } catch (const CLI::Success& request) {
            return arguments_->app.exit(request);
        } catch (const CLI::ParseError& error) {
            return fail(kBadInput, filled(tr("%1 (see --help)"), error.what()));
        } catch (const InputError& error) {
            return fail(kBadInput, error.what());
        } catch (const WorldFull& full) {
            const QString file = toText(arguments_->run.scenario.file + arguments_->chart.scenario.file +
                                        arguments_->advise.scenario.file);
            return fail(kBadInput, Diagnostic{.cause = ExceptionText::of(full)}.describe(file));
        } catch (const std::exception& error) {
            return fail(kFailure, ExceptionText::of(error));
        }
    }

private:
    static int fail(int status, const QString& message) {
        printError(message);
        if (!StandardStreams::canPrintErrors()) {
            QMessageBox box(QMessageBox::Critical, "Rebalance Lab", message);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        return status;
    }

    /// The help and the errors need the language, so the arguments are parsed once beforehand to find it.
    void prepare() {
        Arguments first;
        bool isValid = true;
        try {
            first.app.parse(argc_, argv_);
        } catch (const CLI::ParseError&) {
            isValid = false;
        }
        const bool hasWindow = isValid && first.app.get_subcommands().empty() && !first.wantsManPage &&
                               !first.wantsCompletion && hasDisplay();
        startApplication(hasWindow, isValid && first.draws());
        const Language language = languageOf(first, hasWindow);
        Languages::use(first.printsJson() ? Language::English : language);
        if (!first.theme.empty()) {
            theme::use(static_cast<theme::Theme>(
                Field("--theme", YamlNode::typed(toText(first.theme))).choice(theme::names())));
        } else if (hasWindow) {
            theme::use(preferredTheme());
        }
    }

    void startApplication(bool hasWindow, bool draws) {
        QCoreApplication::setOrganizationName("rebalance-lab");
        QCoreApplication::setApplicationName("rebalance-lab");
        QCoreApplication::setApplicationVersion(LAB_VERSION);
        // Qt is given only the program's name, or it would take options such as --session for its own.
        static int argumentsForQt = 1;
        const bool hasWidgets = hasWindow || !StandardStreams::canPrintErrors();
        if (hasWidgets) {
            application_ = std::make_unique<QApplication>(argumentsForQt, argv_);
        } else if (draws) {
            // Charts need fonts, but no screen. On Windows, only the usual platform knows the system's fonts.
            qputenv("QT_QPA_PLATFORM", kIsOnWindows ? "windows" : "offscreen");
            // Without a desktop session Qt warns of things that a chart does not need.
            QLoggingCategory::setFilterRules("default.warning=false\nqt.qpa.*.warning=false");
            application_ = std::make_unique<QGuiApplication>(argumentsForQt, argv_);
        } else {
            application_ = std::make_unique<QCoreApplication>(argumentsForQt, argv_);
        }
        if (hasWidgets || draws) {
            theme::loadPackagedFonts();
        }
    }

    static Language languageOf(const Arguments& arguments, bool hasWindow) {
        if (!arguments.language.empty()) {
            return static_cast<Language>(
                Field("--lang", YamlNode::typed(toText(arguments.language))).choice(Languages::codes()));
        }
        return (hasWindow ? preferredLanguage() : std::nullopt).value_or(Languages::ofSystem());
    }

    /// Without a display Qt would abort, with advice about reinstalling.
    static bool hasDisplay() {
#ifdef Q_OS_LINUX
        return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
               !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
        return true;
#endif
    }

    static void dispatch(const Arguments& arguments) {
        const ScenarioOptions& window = arguments.window;
        if (arguments.wantsManPage || arguments.wantsCompletion) {
            std::cout << (arguments.wantsManPage ? manPage(arguments.app) : bashCompletion(arguments.app))
                             .toStdString();
        } else if (arguments.app.get_subcommands().empty()) {
            catchMistypedCommand(arguments);
            openWindow(arguments);
        } else if (!window.file.empty() || !window.step.empty()) {
            throw InputError(filled(tr("\"%1\" was not expected before the command (see --help)"),
                                    window.file.empty() ? "--step" : window.file));
        } else {
            runCommand(arguments);
        }
    }

    static void runCommand(const Arguments& given) {
        const std::string& name = given.app.get_subcommands().front()->get_name();
        const std::map<std::string, std::function<void()>> commands{
            {"assign", std::bind_front(Commands::assign, given.assign)},
            {"run", std::bind_front(Commands::run, given.run)},
            {"export", std::bind_front(Commands::exportChart, given.chart)},
            {"compare", std::bind_front(Commands::compare, given.chart, given.comparesAsJson)},
            {"import", std::bind_front(Commands::importPaste, given.paste)},
            {"explain", std::bind_front(IncidentCommands::explain, given.explain)},
            {"advise", std::bind_front(IncidentCommands::advise, given.advise)},
            {"shell", std::bind_front(runShell, given.shell)},
            {"serve", std::bind_front(LiveCommands::serve, given.serve)},
            {"watch", std::bind_front(LiveCommands::watch, given.watch)},
            {"lessons", std::bind_front(LessonCommands::lessons, given.lessons)},
            {"handout", std::bind_front(LessonCommands::handout, given.handout)},
            {"challenge", std::bind_front(LessonCommands::challenge, given.challenge)},
            {"mark", std::bind_front(LessonCommands::mark, given.mark)},
        };
        commands.at(name)();
    }

    static void catchMistypedCommand(const Arguments& arguments) {
        const QString word = toText(arguments.window.file);
        if (word.isEmpty() || QFileInfo::exists(word) ||
            findLoosely(word, Course::ids() + Course::challengeIds())) {
            return;
        }
        if (word == "help") {
            throw CLI::CallForHelp();
        }
        QStringList commands;
        for (const CLI::App* command : arguments.app.get_subcommands({})) {
            commands << toText(command->get_name());
        }
        if (const std::optional<QString> meant = nearestWord(word, commands)) {
            throw InputError(
                filled(tr("there is no command or file \"%1\". Did you mean %2?"), word, *meant));
        }
    }

    static void openWindow(const Arguments& arguments) {
        const std::string& file = arguments.window.file;
        SourceFile source =
            file.empty() ? SourceFile{ScenarioFile::classicExperiment()} : SourceFile::read(arguments.window);
        if (!hasDisplay()) {
            throw OutputError(
                tr("the window needs a display, and there is none; the commands in --help work without one"));
        }
        QApplication::setApplicationDisplayName("Rebalance Lab");
        QApplication::setDesktopFileName("rebalance-lab");
        theme::applyToWidgets(theme::current());
        MainWindow window(std::move(source.scenario),
                          source.lesson || source.challenge ? QString() : toText(file));
        window.show();
        if (arguments.startsPresenting) {
            window.present();
        }
        window.document().warnOf(source.warnings);
        if (source.lesson) {
            window.document().start(source.lesson, source.step.value_or(0));
        }
        if (source.challenge) {
            window.document().open(source.challenge, {});
        }
        if (!arguments.startsPresenting) {
            QTimer::singleShot(0, &window.document(), &Document::offerRecovery);
        }
        QApplication::exec();
    }

    int argc_;
    char** argv_;
    std::unique_ptr<QCoreApplication> application_;
    std::optional<Arguments> arguments_;
};

} // namespace

int runCommandLine(int argc, char** argv) {
    std::optional<StandardStreams> streams(std::in_place);
    std::ios::sync_with_stdio(false);
    std::optional<CommandLine> commandLine(std::in_place, argc, argv);
    const int status = commandLine->run();
    // Jobs still on the thread pool have been cancelled, but may be waiting for a silent broker or freeing a
    // large run. They use the application object, so rather than wait long or destroy it under them, exit
    // without running destructors.
    const bool isPoolIdle = workPool().waitForDone(kPatienceAtExitMs);
    if (isPoolIdle) {
        commandLine.reset();
    }
    streams.reset();
    if (!isPoolIdle || kIsOnWindows) {
        endProcessAtOnce(status);
    }
    return status;
}

} // namespace lab
