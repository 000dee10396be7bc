#include "gui/views/offsets/offsets_chart.h"

#include "gui/chart/figures.h"
#include "gui/theme/theme.h"
#include "gui/views/offsets/offsets_diagram.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

ExportPage::Part OffsetsChart::draw(const ChartData& data, std::size_t index, FigureRoom room) {
    constexpr qreal kScale = 1.12;
    constexpr std::size_t kRecords = 14;
    constexpr std::size_t kLeastRecords = 6;
    const GroupView& group = data.snapshot->groups[index];
    const OffsetsDiagram diagram(*data.snapshot, group);
    const auto [width, height] = room.enlargedBy(kScale);
    const QRectF area(0, 0, width,
                      std::max(height.value_or(diagram.height(kRecords)), diagram.height(kLeastRecords)));
    const auto paint = [keepAlive = data.snapshot, diagram, area](Canvas& canvas) {
        diagram.paint(canvas, area);
    };
    return {
        .title = filled(tr("Where the commits of group %1 go"), group.id),
        .subtitle = subtitleOf(*data.snapshot,
                               {momentOf(*data.snapshot), Captions::coordinator(*data.snapshot, group)}),
        .figure = enlarged(kScale, area.height(), paint),
        .legend = {{LegendEntry::Symbol::Swatch, tr("the group's partition"), theme::ink()},
                   {LegendEntry::Symbol::Swatch, tr("nobody reads it"), theme::troubleTint()},
                   {LegendEntry::Symbol::None,
                    tr("Position: where the reader's next poll() goes on. The newest record is on top.")}},
    };
}

} // namespace lab
