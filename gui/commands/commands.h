#pragma once

#include "broker/world/scenario.h"
#include "broker/world/world.h"

#include <QCoreApplication>

#include <optional>
#include <string>

namespace lab {

struct AssignOptions {
    bool jsonl = false;
    std::string topics;
    std::string consumers;
    std::string strategy;
};

struct ScenarioOptions {
    std::string file;
    std::string seed;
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
    std::string output;
};

/// What each command does. They throw InputError and OutputError.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    static void assign(const AssignOptions& options);
    static void run(const RunOptions& options);
    static void exportChart(const ExportOptions& options);

    /// Prints the file's warnings.
    static Scenario load(const ScenarioOptions& options);

private:
    static void answerLines();
    /// Empty for an empty text.
    static std::optional<PartitionName> partitionNamed(const World& world, const std::string& text);
};

} // namespace lab
