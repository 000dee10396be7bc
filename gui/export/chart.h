#pragma once

#include "gui/export/sheet.h"
#include "models/charts/log_page.h"
#include "models/charts/throughput.h"
#include "models/compare/comparison.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace lab {

/// What a chart is drawn from.
struct ChartData {
    SharedSnapshot snapshot;
    // Each of these two is made from the line above it, and only for a chart that needs it.
    Variation variation;
    std::shared_ptr<const Comparison> comparison;
    /// Without nodes, it has the usual ones.
    TraceRequest traceRequest;
    std::shared_ptr<const Trace> trace;

    /// Empty for all groups.
    std::optional<std::size_t> onlyGroup;
    LogCursor logCursor;
    TrafficUnit unit = TrafficUnit::Records;
};

/// A chart that is ready to be saved in any format.
struct Chart {
    /// To make a file's name from.
    QString words;
    Sheet sheet;
    std::function<QByteArray()> tabulate;

    /// The suffix chooses the format. Throws OutputError.
    void save(const QString& path) const;
};

/// A chart that can be exported.
struct ChartKind {
    /// What it needs besides the snapshot.
    enum class Replay {
        None,
        Comparison,
        Trace,
    };

    using DrawGroup = Sheet::Part (*)(const ChartData& data, std::size_t group);
    using DrawCluster = Sheet::Part (*)(const ChartData& data);

    /// On the command line.
    const char* name;
    /// In the window, untranslated.
    const char* label;
    /// A chart of a group is drawn once for each, and one of the cluster just once.
    std::variant<DrawGroup, DrawCluster> draw;
    QByteArray (*tabulate)(const ChartData& data);
    Replay replay = Replay::None;
    bool showsInternals = replay != Replay::None;

    /// The internals of a real cluster cannot be seen.
    bool isAvailableFor(const Snapshot& snapshot) const {
        return !(needsGroup() && snapshot.groups.empty()) && !(showsInternals && snapshot.sighting);
    }
    bool needsGroup() const { return std::holds_alternative<DrawGroup>(draw); }
};

class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static std::span<const ChartKind> kinds();
    static QStringList names();
    /// Null if there is none of that name.
    static const ChartKind* find(const QString& name);
    static QStringList suffixes() { return {"svg", "pdf", "png", "csv"}; }

    static bool isComplete(const ChartKind& kind, const ChartData& data);
    /// Replays whatever the chart still lacks, which may take long.
    static void complete(const ChartKind& kind, ChartData& data, const Progress& progress);
    /// The data is complete.
    static Chart make(const ChartKind& kind, const ChartData& data);
    /// Throws InputError unless the path ends in one of the suffixes.
    static QString suffixOf(const QString& path);

private:
    static Sheet sheet(const ChartKind& kind, const ChartData& data);
};

} // namespace lab
