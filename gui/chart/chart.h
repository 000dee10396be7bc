#pragma once

#include "gui/chart/export_page.h"
#include "models/view/chart_data.h"

#include <QCoreApplication>

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace lab {

/// A chart that is ready to be saved in any format.
struct Chart {
    /// To make a file's name from.
    QString words;
    ExportPage page;
    std::function<QByteArray()> tabulate;

    /// The suffix chooses the format.
    QByteArray bytesFor(const QString& path) const;
    /// Throws OutputError.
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

    /// It decides which timeline goes with it.
    enum class Subject {
        Group,
        Cluster,
        /// It is a timeline itself.
        Time,
    };

    using DrawGroup = ExportPage::Part (*)(const ChartData& data, std::size_t group, FigureRoom room);
    using DrawCluster = ExportPage::Part (*)(const ChartData& data, FigureRoom room);

    /// On the command line.
    const char* name;
    /// In the window, untranslated.
    const char* label;
    /// A chart of a group is drawn once for each, and one of the cluster just once.
    std::variant<DrawGroup, DrawCluster> draw;
    QByteArray (*tabulate)(const ChartData& data);
    Subject subject = Subject::Group;
    Replay replay = Replay::None;
    bool showsInternals = replay != Replay::None;

    /// The internals of a real cluster cannot be seen.
    bool isAvailableFor(const Snapshot& snapshot) const {
        return !(needsGroup() && snapshot.groups.empty()) && !(showsInternals && snapshot.realCluster);
    }
    bool needsGroup() const { return std::holds_alternative<DrawGroup>(draw); }
    bool isAboutCluster(const GroupFocus& focus) const {
        return focus.group == nullptr || subject == Subject::Cluster;
    }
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
    /// Of the chosen group, or else the first. The data is complete.
    static ExportPage::Part part(const ChartKind& kind, const ChartData& data, FigureRoom room);
    /// Throws InputError unless the path ends in one of the suffixes.
    static QString suffixOf(const QString& path);

private:
    static ExportPage page(const ChartKind& kind, const ChartData& data);
};

} // namespace lab
