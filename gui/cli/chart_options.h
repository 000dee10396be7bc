#pragma once

#include "gui/chart/chart.h"
#include "gui/cli/commands.h"
#include "gui/export/animation.h"

namespace lab {

class World;

/// Turns the options of `export` and `compare` into the data that a chart is drawn from. Each option is
/// checked as early as it can be, so that nobody waits for a run only to hear of a typo. Throws InputError.
class ChartOptions {
    Q_DECLARE_TR_FUNCTIONS(ChartOptions)

public:
    /// Reads the options that need no scenario.
    explicit ChartOptions(ExportOptions options);

    /// Runs the scenario, and shows the progress on the terminal.
    ChartData dataFor(const ChartKind& kind, const Scenario& scenario) const;
    /// The time that the chart shows: --at, or else the end of the scenario.
    Instant momentIn(const Scenario& scenario) const { return at_.value_or(kStart + scenario.duration); }
    Animation::Span spanUpTo(Instant end) const;
    /// The options that apply to a lesson's own chart too.
    void applyLookTo(ChartData& data, bool isAnimated) const;

private:
    void readComparison();
    TraceRequest traceRequestOf(const World& world, Instant at) const;
    static std::string nodeNamed(const char* option, const std::string& name, const World& world,
                                 std::size_t first);
    [[noreturn]] void refusePartition() const;

    ExportOptions options_;
    /// The part of the chart's data that the options give without the scenario.
    ChartData choices_;
    std::optional<Instant> at_;
    std::optional<bool> hasMotion_;
    bool isWidescreen_ = false;
    Animation::Span span_;
};

} // namespace lab
