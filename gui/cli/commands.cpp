#include "gui/cli/commands.h"

#include "gui/chart/chart.h"
#include "gui/cli/chart_options.h"
#include "gui/cli/terminal.h"
#include "gui/views/compare/compare_chart.h"
#include "gui/views/registry.h"
#include "models/assign/assign_jsonl.h"
#include "models/assign/assign_request.h"
#include "models/compare/comparison_report.h"
#include "models/evidence/paste/import.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/findings/findings_report.h"
#include "models/io/files.h"
#include "models/report/json_report.h"
#include "models/report/log_dir.h"
#include "models/report/story_report.h"
#include "models/run/run.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/shell/terminals.h"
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

void checkChartFileIfAsked(const std::string& output) {
    if (!output.empty()) {
        Charts::suffixOf(toText(output));
        Files::checkWritable(toText(output));
    }
}

const ChartKind& chartNamed(const std::string& name) {
    return Views::charts()[Field("--chart", asValue(name)).choice(Views::chartNames())];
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
    QuickChart chart(AssignRequest::fromOptions(toText(options.topics), toText(options.consumers)));
    for (const std::string& name : options.joiners) {
        chart.setFate(toText(name), QuickChart::Fate::Joins);
    }
    for (const std::string& name : options.leavers) {
        chart.setFate(toText(name), QuickChart::Fate::Leaves);
    }
    for (const std::string& subscription : options.subscriptions) {
        const QString text = toText(subscription);
        if (!text.contains('=')) {
            throw InputError(filled(
                tr("--subscribe takes a consumer and its topics, as in C0=first,second, not \"%1\""), text));
        }
        chart.subscribe(text.section('=', 0, -2), text.section('=', -1).split(',', Qt::SkipEmptyParts));
    }

    const std::span<const Assignor> strategies =
        options.strategy.empty()
            ? kafkaAssignors()
            : std::span(&ConfigParser::strategy(toText(options.strategy), asValue({})), 1);
    checkChartFileIfAsked(options.output);
    if (options.output.empty()) {
        printAssignments(chart, strategies);
    } else {
        CompareChart::quickChart(chart, strategies).save(toText(options.output));
    }
}

void Commands::run(const RunOptions& options) {
    if (!options.logDir.empty()) {
        LogDir::checkWritable(toText(options.logDir));
    }
    const Scenario scenario = SourceFile::read(options.scenario).scenario;
    const Instant end = kStart + scenario.duration;
    if (options.json) {
        World world = worldOf(scenario);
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
    const QString output = toText(options.output);
    const bool isAnimated = output.endsWith(".gif", Qt::CaseInsensitive);
    if (!isAnimated) {
        Charts::suffixOf(output);
    }
    if (options.chart.empty() && options.scenario.step.empty()) {
        throw InputError(tr("--chart is required (see --help)"));
    }
    if (options.chart.empty() && options.shapesChart()) {
        throw InputError(
            tr("a step's own chart is drawn as the lesson has it; with these options, give --chart too"));
    }
    const ChartKind* kind = options.chart.empty() ? nullptr : &chartNamed(options.chart);
    const ChartOptions chartOptions(options);
    Files::checkWritable(output);
    const SourceFile source = SourceFile::read(options.scenario);
    const std::optional<Animation::Span> span =
        isAnimated ? std::optional(chartOptions.spanUpTo(chartOptions.momentIn(source.scenario)))
                   : std::nullopt;
    ChartData data = kind != nullptr ? chartOptions.dataFor(*kind, source.scenario)
                                     : source.lesson->scene(*source.step).data;
    chartOptions.applyLookTo(data, isAnimated);
    kind = kind != nullptr ? kind : &Views::chartOf(source.lesson->scene(*source.step).view);
    if (span) {
        Files::write(output, Animation(*kind, data, *span).gif(TerminalProgress()));
    } else {
        Charts::make(*kind, data).save(output);
    }
}

void Commands::compare(const ExportOptions& options, bool json) {
    const ChartKind& kind = Views::chartOf(viewType("compare"));
    const ChartOptions chartOptions(options);
    checkChartFileIfAsked(options.output);
    const ChartData data = chartOptions.dataFor(kind, SourceFile::read(options.scenario).scenario);
    if (!options.output.empty()) {
        Charts::make(kind, data).save(toText(options.output));
    }
    const std::span<const GroupComparison> all(data.comparison->groups);
    const auto groups = data.onlyGroup ? all.subspan(*data.onlyGroup, 1) : all;
    std::cout << (json ? ComparisonReport::json(*data.comparison, groups)
                       : ComparisonReport::text(*data.comparison, groups).toStdString());
}

void Commands::importPaste(const ImportOptions& options) {
    if (!options.output.empty()) {
        Files::checkWritable(toText(options.output));
    }
    const bool isPiped = options.file == "-";
    const QString text = isPiped ? Files::readStandardInput(limits::kPasteBytes)
                                 : Files::readText(toText(options.file), limits::kPasteBytes);
    const auto topic = options.topic.empty()
                           ? std::nullopt
                           : std::optional(Field("--topic", asValue(options.topic)).topicName());
    try {
        const Import import(PasteReader::read(text, topic));
        if (!options.output.empty()) {
            ScenarioFile::save(toText(options.output), import.scenario());
        }
        if (!options.json) {
            std::cout << filled("%1\n%2\n\n%3", import.summary(), import.notes(),
                                FindingsReport::text(import.findings()))
                             .toStdString();
            return;
        }
        std::cout << import.json();
        for (const QString& assumption :
             options.output.empty() ? import.paste().assumptions : import.assumptions()) {
            printError(filled(tr("assumed: %1"), assumption));
        }
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), isPiped ? tr("standard input") : toText(options.file));
    }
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

/// If any consumer leaves or joins, this prints the assignment after that change.
void Commands::printAssignments(const QuickChart& chart, std::span<const Assignor> strategies) {
    for (const Assignor& strategy : strategies) {
        const Comparison comparison = chart.compare({&strategy, 1});
        const GroupComparison& group = comparison.groups.front();
        const RowOutcome& outcome = group.outcomes.front();
        std::map<ConsumerIndex, Partitions> shares;
        for (const TopicPartition partition : group.partitions) {
            if (const std::optional<ConsumerIndex> owner = outcome.after.get(partition)) {
                shares[*owner].push_back(partition);
            }
        }
        std::cout << strategy.name
                  << (group.change.isEmpty()
                          ? QString()
                          : filled(tr(" (moved %1, revoked %2)"), outcome.moved, outcome.revoked))
                         .toStdString()
                  << '\n';
        for (const auto& [consumer, load] : outcome.loads) {
            comparison.names->sort(shares[consumer]);
            std::cout << "  " << group.consumers[consumer] << " (" << load << "):";
            for (const TopicPartition partition : shares[consumer]) {
                std::cout << ' ' << comparison.names->partition(partition);
            }
            std::cout << '\n';
        }
    }
}

} // namespace lab
