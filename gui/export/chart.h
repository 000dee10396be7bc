#pragma once

#include "gui/export/sheet.h"
#include "models/charts/comparison.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <memory>
#include <optional>
#include <span>

namespace lab {

/// What a chart is drawn from.
struct ChartData {
    SharedSnapshot snapshot;
    /// Only for a chart that needs it.
    std::shared_ptr<const Comparison> comparison;
    /// Empty for all groups.
    std::optional<std::size_t> onlyGroup;
};

/// A chart that can be exported.
struct ChartKind {
    /// On the command line.
    const char* name;
    /// In the window, untranslated.
    const char* label;
    bool needsComparison;
    Sheet::Part (*draw)(const ChartData& data, std::size_t group);
    QByteArray (*tabulate)(const ChartData& data);
};

class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static std::span<const ChartKind> kinds();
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
