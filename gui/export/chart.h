#pragma once

#include "gui/export/sheet.h"
#include "models/charts/comparison.h"
#include "models/charts/log_page.h"
#include "models/charts/throughput.h"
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
    /// Only for a chart that needs it.
    std::shared_ptr<const Comparison> comparison;
    /// Empty for all groups.
    std::optional<std::size_t> onlyGroup;
    LogCursor logCursor;
    TrafficUnit unit = TrafficUnit::Records;
};

/// A chart that can be exported.
struct ChartKind {
    using DrawGroup = Sheet::Part (*)(const ChartData& data, std::size_t group);
    using DrawCluster = Sheet::Part (*)(const ChartData& data);

    /// On the command line.
    const char* name;
    /// In the window, untranslated.
    const char* label;
    /// A chart of a group is drawn once for each, and one of the cluster just once.
    std::variant<DrawGroup, DrawCluster> draw;
    QByteArray (*tabulate)(const ChartData& data);
    bool needsComparison = false;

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

    static Sheet sheet(const ChartKind& kind, const ChartData& data);
    /// Throws InputError unless the path ends in one of the suffixes.
    static QString suffixOf(const QString& path);
    /// The suffix chooses the format. Throws OutputError.
    static void save(const ChartKind& kind, const ChartData& data, const QString& path);
};

} // namespace lab
