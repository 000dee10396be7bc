#include "gui/views/log/log_chart.h"

#include "gui/chart/figures.h"
#include "gui/theme/theme.h"
#include "gui/views/log/log_diagram.h"
#include "models/features/log/log_story.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part LogChart::draw(const ChartData& data, FigureRoom room) {
    constexpr std::size_t kRecords = 12;
    constexpr std::size_t kLeastRecords = 6;
    const Snapshot& snapshot = *data.snapshot;
    if (!snapshot.log) {
        return emptyPart(tr("There is no partition yet"));
    }
    const TopicConfig& config = snapshot.metadata.configOf(snapshot.log->partition.topic);
    const LogPage page(*snapshot.log, config, data.logCursor);
    const QSizeF size = stretchedArea(room, LogDiagram::heightFor(kLeastRecords),
                                      LogDiagram::heightFor(page.rows(kRecords).size()))
                            .size();
    const auto paint = [data, size](Canvas& canvas) {
        LogDiagram(*data.snapshot, data.logCursor, size).paint(canvas);
    };
    ExportPage::Part part{
        .title = filled(tr("The log of %1 on broker %2"), snapshot.names->partition(snapshot.log->partition),
                        snapshot.log->broker),
        .subtitle = subtitleOf(snapshot, {momentOf(snapshot), LogStory(snapshot).summary()}),
        .figure = enlarged(kClusterScale, size.height(), paint),
        .legend = {{LegendEntry::Symbol::Swatch, tr("how full a segment is"),
                    theme::brokerColor(snapshot.log->broker)}},
    };
    if (config.retention) {
        part.legend.push_back(
            {LegendEntry::Symbol::Swatch, tr("older than retention.ms"), theme::troubleHatch()});
    }
    return part;
}

} // namespace lab
