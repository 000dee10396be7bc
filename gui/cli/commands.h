#pragma once

#include "broker/sim/scenario/scenario.h"
#include "broker/sim/world/world.h"
#include "gui/cli/source_file.h"
#include "models/assign/quick_chart.h"

#include <QCoreApplication>

#include <optional>
#include <string>

namespace lab {

struct AssignOptions {
    bool jsonl = false;
    std::string topics;
    std::string consumers;
    std::string strategy;
    std::vector<std::string> leavers;
    std::vector<std::string> joiners;
    /// Each entry is a consumer and its topics, as in "C0=first,second".
    std::vector<std::string> subscriptions;
    std::string output;
};

struct RunOptions {
    ScenarioOptions scenario;
    bool json = false;
    std::string logDir;
};

struct ExportOptions {
    ScenarioOptions scenario;
    std::string chart;
    std::string at;
    std::string group;
    std::string partition;
    std::string offset;
    bool inBytes = false;
    /// Empty to let the format decide: an animation has motion, and a still picture has none.
    std::string motion;
    std::string aspect;
    /// What to compare; see VariationReader::parseAll().
    std::vector<std::string> vary;
    std::vector<std::string> options;
    std::string lag;
    std::string from;
    std::string length;
    std::vector<std::string> nodes;
    std::vector<std::string> unfolded;
    std::string consumer;
    std::string producer;
    std::string find;
    std::string output;

    /// Whether any option says what the chart is to show.
    bool shapesChart() const {
        return inBytes || !nodes.empty() || !unfolded.empty() || !vary.empty() || !options.empty() ||
               !(at + group + partition + offset + lag + consumer + find).empty();
    }
};

struct ImportOptions {
    std::string file;
    bool json = false;
    std::string topic;
    std::string output;
};

/// What each command does. They throw InputError and OutputError.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static void assign(const AssignOptions& options);
    static void run(const RunOptions& options);
    static void exportChart(const ExportOptions& options);
    /// Uses only the options that concern the compare chart. The output file is optional.
    static void compare(const ExportOptions& options, bool json);
    static void importPaste(const ImportOptions& options);

private:
    static void answerLines();
    static void printAssignments(const QuickChart& chart, std::span<const Assignor> strategies);
};

} // namespace lab
