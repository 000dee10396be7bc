#pragma once

#include "gui/commands/commands.h"
#include "gui/export/animation.h"
#include "gui/export/chart.h"

namespace lab {

class World;

/// Turns the options of `export` and `compare` into what a chart is drawn from. Throws InputError.
class ChartOptions {
    Q_DECLARE_TR_FUNCTIONS(ChartOptions)

public:
    /// It runs the scenario, with progress on the terminal.
    static ChartData dataFor(const ChartKind& kind, const Scenario& scenario, const ExportOptions& options);
    static Animation::Span spanOf(const ExportOptions& options, Instant end);

private:
    static TraceRequest traceRequestOf(const ExportOptions& options, const World& world, Instant at);
    static std::string nodeNamed(const char* option, const std::string& name, const World& world,
                                 std::size_t first);
    /// Empty for an empty text.
    static std::optional<PartitionName> partitionNamed(const World& world, const std::string& text);
};

} // namespace lab
