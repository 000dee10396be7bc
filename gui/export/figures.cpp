#include "gui/export/figures.h"

#include "gui/charts/timeline_plot.h"
#include "gui/theme/theme.h"
#include "models/charts/timeline_marks.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

Figure enlarged(qreal scale, qreal height, std::function<void(Canvas& canvas)> paint) {
    const auto paintScaled = [scale, paint = std::move(paint)](ExportPainter& target, const QRectF& area) {
        QPainter& painter = target.painter();
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        Canvas canvas(painter);
        paint(canvas);
        painter.restore();
    };
    return {height * scale, paintScaled};
}

Figure plotted(const GroupFocus& focus, TimelineStyle style, qreal height) {

    const auto paint = [focus, style](ExportPainter& target, const QRectF& area) {
        const Instant horizon = TimelineMarks::horizon(*focus.snapshot, focus.group);
        const Duration margin = horizon > focus.snapshot->now ? (horizon - kStart) / 50 : Duration::zero();
        TimelinePlot plot;
        plot.display({focus}, style);
        plot.setSpan(kStart, std::max(horizon + margin, kStart + std::chrono::seconds(1)));
        plot.paintInto(target, area);
    };
    return {height, paint};
}

QString subtitleOf(const Snapshot& snapshot, const QStringList& facts) {
    QStringList parts = QStringList{toText(snapshot.scenario->title)} + facts;
    if (snapshot.isStale()) {
        parts << filled(QCoreApplication::translate("Figures", "stale since %1"), snapshot.sighting->at);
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
    if (snapshot.sighting) {
        return {LegendEntry::Symbol::None,
                QCoreApplication::translate("Figures", "A real cluster, seen from outside")};
    }
    return {LegendEntry::Symbol::Ring, QCoreApplication::translate("Figures", "time left in the session")};
}

} // namespace lab
