#pragma once

#include "gui/chart/chart.h"
#include "gui/cli/commands.h"
#include "gui/export/animation.h"

namespace lab {

class World;

/// Turns the options of `export` and `compare` into what a chart is drawn from. Each option is checked as
/// early as it can be, so that nobody waits for a run only to hear of a slip. Throws InputError.
class ChartOptions {
    Q_DECLARE_TR_FUNCTIONS(ChartOptions)

public:
    /// Reads the options that need no scenario.
    explicit ChartOptions(ExportOptions options);

    /// It runs the scenario, with progress on the terminal.
    ChartData dataFor(const ChartKind& kind, const Scenario& scenario) const;
    /// The chart's moment.
    Instant momentIn(const Scenario& scenario) const { return at_.value_or(kStart + scenario.duration); }
    Animation::Span spanUpTo(Instant end) const;

private:
    TraceRequest traceRequestOf(const World& world, Instant at) const;
    static std::string nodeNamed(const char* option, const std::string& name, const World& world,
                                 std::size_t first);
    [[noreturn]] void refusePartition() const;

    ExportOptions options_;
    /// As far as it is known without the scenario.
    ChartData choices_;
    std::optional<Instant> at_;
    Animation::Span span_;
};

} // namespace lab
