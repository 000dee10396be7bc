#pragma once

#include "gui/chart/export_page.h"
#include "models/view/chart_data.h"

#include <QCoreApplication>

#include <memory>
#include <optional>
#include <variant>

namespace lab {

/// A chart that is ready to be saved in any format.
struct Chart {
    /// The words from which a file name is suggested.
    QString words;
    ExportPage page;
    std::function<QByteArray()> tabulate;

    /// The suffix chooses the format.
    QByteArray bytesFor(const QString& path) const;
    /// Throws OutputError.
    void save(const QString& path) const;
};

/// Describes one kind of chart that can be exported: how to draw it, and how to list its numbers.
struct ChartKind {
    /// What a chart is about. This decides which timeline and narration go with it on a slide.
    enum class Subject {
        Group,
        Cluster,
        /// The chart is a timeline itself, so a slide adds none.
        Time,
        Transactions,
    };

    using DrawGroup = ExportPage::Part (*)(const ChartData& data, std::size_t group, FigureRoom room);
    using DrawCluster = ExportPage::Part (*)(const ChartData& data, FigureRoom room);

    /// The chart's name in the window, untranslated. Its translation context is "Charts".
    const char* label;
    /// A chart of a group is drawn once for each group, and a chart of the cluster just once.
    std::variant<DrawGroup, DrawCluster> draw;
    /// Returns the chart's numbers as CSV. Column names are for scripts, and are never translated.
    QByteArray (*tabulate)(const ChartData& data);
    Subject subject = Subject::Group;
    /// Whether messages travel in it, for which an animation needs more frames.
    bool hasMotion = false;
    /// The view that the chart belongs to. The registry fills this in.
    const ViewType* type = nullptr;

    bool isAvailableFor(const Snapshot& snapshot) const {
        return !(needsGroup() && snapshot.groups.empty()) && type->isPossibleWith(snapshot.can);
    }
    bool needsGroup() const { return std::holds_alternative<DrawGroup>(draw); }
    bool isAboutCluster(const GroupFocus& focus) const {
        return focus.group == nullptr || subject == Subject::Cluster;
    }
    /// The narration that goes with the chart.
    QString narrate(const GroupFocus& focus, bool isInSlowMotion) const;
};

/// Makes a chart of any kind from its data.
class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static QStringList suffixes() { return {"svg", "pdf", "png", "csv"}; }

    /// The data must be complete for the kind's view.
    static Chart make(const ChartKind& kind, const ChartData& data);
    /// Makes a single part. A chart of a group shows the chosen group, or else the first. The data must be
    /// complete for the kind's view.
    static ExportPage::Part part(const ChartKind& kind, const ChartData& data, FigureRoom room);
    /// Throws InputError unless the path ends in one of suffixes().
    static QString suffixOf(const QString& path);

private:
    static ExportPage page(const ChartKind& kind, const ChartData& data, qreal width,
                           std::optional<qreal> figureHeight);
    static ExportPage widescreenPage(const ChartKind& kind, const ChartData& data);
};

} // namespace lab
