#include "gui/theme/theme.h"
#include "tests/tools/tools.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

namespace lab::test {

namespace {

void addSoak(CLI::App& app, SoakOptions& options) {
    CLI::App* command =
        app.add_subcommand("soak", "Holds random scenarios to the invariants, and shrinks each that fails");
    command->option_defaults()->always_capture_default();
    command->add_option("--first", options.first, "The first seed");
    command->add_option("--count", options.count, "How many scenarios");
    command->add_option("--failures", options.mostFailures, "Stop after this many");
    command->add_option("--folder", options.folder, "Where the shrunk scenarios go")
        ->check(CLI::ExistingDirectory);
}

int runTool(int argc, char** argv) {
    CLI::App app("Tools for those who work on Rebalance Lab");
    app.require_subcommand(1);
    SoakOptions soakOptions;
    std::string path;
    std::string paste;
    addSoak(app, soakOptions);
    app.add_subcommand("pictures", "Remakes the READMEs' pictures")->add_option("folder", path)->required();
    app.add_subcommand("assignors", "Times the assignors")->add_option("requests", path)->required();
    app.add_subcommand("frames", "Times the frames of a playing window")
        ->add_option("scenario", path)
        ->required();
    CLI::App* stalls = app.add_subcommand("stalls", "Times the stalls of the window's thread");
    stalls->add_option("scenario", path)->required();
    stalls->add_option("paste", paste)->required();
    app.add_subcommand("launch", "Ends at the window's first picture");
    CLI11_PARSE(app, argc, argv);

    if (app.got_subcommand("launch")) {
        return showFirstPicture(argv);
    }
    const QApplication application(argc, argv);
    theme::applyToWidgets(theme::Theme::Light);
    const QString file = QString::fromStdString(path);
    if (app.got_subcommand("soak")) {
        return soak(soakOptions) ? 0 : 1;
    }
    if (app.got_subcommand("pictures")) {
        remakePictures(file);
    } else if (app.got_subcommand("assignors")) {
        timeAssignors(file);
    } else if (app.got_subcommand("frames")) {
        timeFrames(file);
    } else {
        timeStalls(file, QString::fromStdString(paste));
    }
    return 0;
}

} // namespace

} // namespace lab::test

int main(int argc, char** argv) try {
    // No tool needs a screen, and none may touch the user's settings or unsaved work.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home.path().toUtf8());
    }
    return lab::test::runTool(argc, argv);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
