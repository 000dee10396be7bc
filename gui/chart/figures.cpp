#include "gui/chart/figures.h"

#include "gui/theme/theme.h"
#include "models/scenario/scenario_file.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

Figure enlarged(qreal scale, qreal height, std::function<void(Canvas& canvas)> paint) {
    const auto paintScaled = [scale, paint = std::move(paint)](Canvas& canvas, const QRectF& area) {
        QPainter& painter = canvas.painter();
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        paint(canvas);
        canvas.paintHighlights();
        painter.restore();
    };
    return {height * scale, paintScaled};
}

ExportPage::Part emptyPart(const QString& title) {
    return {.title = title, .figure = enlarged(1, 0, [](Canvas& /*canvas*/) {})};
}

QRectF stretchedArea(FigureRoom room, qreal least, qreal usual) {
    const auto [width, height] = room.enlargedBy(kClusterScale);
    return {0, 0, width, std::max(height.value_or(usual), least)};
}

QString momentOf(const Snapshot& snapshot) {
    return filled(QCoreApplication::translate("Figures", "at %1"), Words::clock(snapshot.now));
}

QString subtitleOf(const Snapshot& snapshot, const QStringList& facts) {
    QStringList parts = QStringList{ScenarioFile::titleOf(*snapshot.scenario)} + facts;
    if (snapshot.isStale()) {
        parts << filled(QCoreApplication::translate("Figures", "stale since %1"), snapshot.realCluster->at);
    }
    parts.removeAll(QString());
    return Captions::joined(parts);
}

LegendEntry legendRemark(const QString& text) {
    return {LegendEntry::Symbol::None, text};
}

std::vector<LegendEntry> consumerLegend(const std::vector<std::string>& names, std::size_t firstColor) {
    constexpr std::size_t kMostListed = 36;
    if (names.size() > kMostListed) {
        return {{LegendEntry::Symbol::Swatch,
                 filled(QCoreApplication::translate("Figures", "%1 consumers"), names.size()),
                 theme::kManyConsumersColor}};
    }
    std::vector<LegendEntry> legend;
    legend.reserve(names.size());
    for (const std::string& name : names) {
        legend.push_back(
            {LegendEntry::Symbol::Swatch, toText(name), theme::consumerColor(firstColor + legend.size())});
    }
    return legend;
}

LegendEntry sessionLegend(const Snapshot& snapshot) {
    if (!snapshot.can.showSessions) {
        return {LegendEntry::Symbol::None,
                QCoreApplication::translate("Figures", "A real cluster, seen from outside")};
    }
    return {LegendEntry::Symbol::Ring, QCoreApplication::translate("Figures", "time left in the session")};
}

} // namespace lab
