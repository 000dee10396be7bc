#include "gui/commands/commands.h"

#include "gui/commands/terminal.h"
#include "gui/export/chart.h"
#include "models/assign/assign_jsonl.h"
#include "models/assign/assign_request.h"
#include "models/report/json_report.h"
#include "models/report/log_dir.h"
#include "models/report/story_report.h"
#include "models/run/run.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <iostream>

namespace lab {

namespace {

YamlNode asValue(const std::string& option) {
    return YamlNode::typed(toText(option));
}

Run runUntil(const Scenario& scenario, Instant time) {
    Run run(std::make_shared<const Scenario>(scenario));
    advanceWithProgress(run, time, TerminalProgress());
    return run;
}

void writeLogsIfAsked(const World& world, const RunOptions& options) {
    if (!options.logDir.empty()) {
        LogDir::write(world, toText(options.logDir), [](double /*fraction*/) {});
    }
}

void printAssignment(const AssignRequest& request, const Assignor& strategy) {
    const Assignment assignment = request.answer(strategy);
    std::cout << strategy.name << '\n';
    for (std::size_t index = 0; index < assignment.size(); ++index) {
        std::cout << "  " << request.members()[index].id.value << " (" << assignment[index].size() << "):";
        for (const TopicPartition partition : assignment[index]) {
            std::cout << ' ' << request.names().partition(partition);
        }
        std::cout << '\n';
    }
}

const ChartKind& chartNamed(const std::string& name) {
    return Charts::kinds()[Field("--chart", asValue(name)).choice(Charts::names())];
}

std::size_t groupNamed(const Scenario& scenario, const std::string& name) {
    QStringList names;
    for (const GroupSpec& group : scenario.setup.groups) {
        names << toText(group.id);
    }
    return Field("--group", asValue(name)).choice(names);
}

} // namespace

void Commands::assign(const AssignOptions& options) {
    if (options.jsonl) {
        answerLines();
        return;
    }
    if (options.topics.empty() || options.consumers.empty()) {
        throw InputError(tr("assign needs --topics and --consumers, or --jsonl"));
    }
    const AssignRequest request =
        AssignRequest::fromOptions(toText(options.topics), toText(options.consumers));
    if (!options.strategy.empty()) {
        printAssignment(request, ConfigParser::strategy(toText(options.strategy), asValue({})));
        return;
    }
    for (const Assignor& strategy : assignors()) {
        printAssignment(request, strategy);
    }
}

void Commands::run(const RunOptions& options) {
    const Scenario scenario = load(options.scenario);
    const Instant end = kStart + scenario.duration;
    if (options.json) {
        World world(scenario);
        advanceWithProgress(world, end, TerminalProgress());
        writeLogsIfAsked(world, options);
        writeJsonReport(std::cout, scenario, world);
    } else {
        const Run run = runUntil(scenario, end);
        writeLogsIfAsked(run.world(), options);
        std::cout << StoryReport::of(*takeSnapshot(run)).toStdString();
    }
}

void Commands::exportChart(const ExportOptions& options) {
    const ChartKind& kind = chartNamed(options.chart);
    const QString output = toText(options.output);
    Charts::suffixOf(output);
    const Scenario scenario = load(options.scenario);
    if (kind.needsGroup() && scenario.setup.groups.empty()) {
        throw InputError({.cause = tr("there is no consumer group, and this chart needs one")},
                         toText(options.scenario.file));
    }
    ChartData data;
    if (!options.group.empty()) {
        data.onlyGroup = groupNamed(scenario, options.group);
    }
    const Instant at =
        options.at.empty() ? kStart + scenario.duration : Field("--at", asValue(options.at)).time();
    data.unit = options.inBytes ? TrafficUnit::Bytes : TrafficUnit::Records;
    if (!options.offset.empty()) {
        data.logCursor.wanted =
            Field("--offset", asValue(options.offset)).integer(0, std::numeric_limits<Offset>::max());
    }
    const Run run = runUntil(scenario, at);
    data.snapshot = takeSnapshot(run, {.partition = partitionNamed(run.world(), options.partition)});
    if (kind.needsComparison) {
        data.comparison =
            std::make_shared<const Comparison>(compareStrategies(scenario, at, TerminalProgress()));
    }
    Charts::save(kind, data, output);
}

Scenario Commands::load(const ScenarioOptions& options) {
    const QString file = toText(options.file);
    LoadedScenario loaded = ScenarioFile::load(file);
    if (!options.seed.empty()) {
        loaded.scenario.setup.seed = Field("--seed", asValue(options.seed)).seed();
    }
    for (const Diagnostic& warning : loaded.warnings) {
        printError(filled(tr("warning: %1"), warning.describe(file)));
    }
    return std::move(loaded.scenario);
}

std::optional<PartitionName> Commands::partitionNamed(const World& world, const std::string& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    std::optional<PartitionName> name = parsePartitionName(text);
    if (!name || !world.names().topics.find(name->topic) ||
        world.metadata().find(world.names().idOf(*name)) == nullptr) {
        throw InputError(
            filled(tr("--partition: there is no partition \"%1\"; write it as in first-0"), text));
    }
    return name;
}

void Commands::answerLines() {
    int number = 0;
    for (std::string line; std::getline(std::cin, line);) {
        ++number;
        try {
            if (line.find_first_not_of(" \t\r") != std::string::npos) {
                // Flushed, so that a program can ask its next question after reading this answer.
                std::cout << answerAssignLine(line) << '\n' << std::flush;
            }
        } catch (const InputError& error) {
            throw InputError({number, error.diagnostic().cause}, tr("standard input"));
        }
    }
}

} // namespace lab
