#include "gui/chart/figures.h"

#include "gui/theme/theme.h"
#include "gui/views/timeline/timeline_plot.h"
#include "models/features/timeline/timeline_marks.h"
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

Figure plotted(const GroupFocus& focus, TimelineStyle style, qreal height) {

    const auto paint = [focus, style](Canvas& canvas, const QRectF& area) {
        const Instant horizon = TimelineMarks::horizon(*focus.snapshot, focus.group);
        const Duration margin = horizon > focus.snapshot->now ? (horizon - kStart) / 50 : Duration::zero();
        paintTimeline(canvas, area, {focus}, style,
                      std::max(horizon + margin, kStart + std::chrono::seconds(1)));
    };
    return {height, paint};
}

QString subtitleOf(const Snapshot& snapshot, const QStringList& facts) {
    QStringList parts = QStringList{ScenarioFile::titleOf(*snapshot.scenario)} + facts;
    if (snapshot.isStale()) {
        parts << filled(QCoreApplication::translate("Figures", "stale since %1"), snapshot.realCluster->at);
    }
    parts.removeAll(QString());
    return Captions::joined(parts);
}

std::vector<LegendEntry> consumerLegend(const std::vector<std::string>& names) {
    constexpr std::size_t kMostListed = 36;
    if (names.size() > kMostListed) {
        return {{LegendEntry::Symbol::Swatch,
                 filled(QCoreApplication::translate("Figures", "%1 consumers"), names.size()),
                 theme::kCrowd}};
    }
    std::vector<LegendEntry> legend;
    legend.reserve(names.size());
    for (const std::string& name : names) {
        legend.push_back({LegendEntry::Symbol::Swatch, toText(name), theme::consumerColor(legend.size())});
    }
    return legend;
}

LegendEntry sessionLegend(const Snapshot& snapshot) {
    if (snapshot.realCluster) {
        return {LegendEntry::Symbol::None,
                QCoreApplication::translate("Figures", "A real cluster, seen from outside")};
    }
    return {LegendEntry::Symbol::Ring, QCoreApplication::translate("Figures", "time left in the session")};
}

} // namespace lab
