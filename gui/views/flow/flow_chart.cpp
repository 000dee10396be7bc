#include "gui/views/flow/flow_chart.h"

#include "gui/chart/figures.h"
#include "gui/views/flow/flow_diagram.h"
#include "models/features/flow/record_story.h"
#include "models/story/captions.h"

namespace lab {

ExportPage::Part FlowChart::draw(const ChartData& data, FigureRoom room) {
    constexpr qreal kScale = 1.15;
    constexpr qreal kUsualStretch = 1.45;
    const GroupFocus focus = data.focus();
    const auto [width, height] = room.enlargedBy(kScale);
    const qreal usualHeight =
        FlowLayout::leastSize(FlowPicture::of(focus, data.hasMotion), false).height() * kUsualStretch;
    const auto diagram = std::make_shared<const FlowDiagram>(
        focus, data.hasMotion, FlowLayout::Room{width, height.value_or(usualHeight)}, data.watch.record);

    ExportPage::Part part{
        .title = focus.group != nullptr && focus.group->isShare() ? tr("Records, members and locks")
                                                                  : tr("Records, consumers and commits"),
        .subtitle =
            subtitleOf(*data.snapshot, {momentOf(*data.snapshot),
                                        focus.group != nullptr ? Captions::totals(*focus.group) : QString()}),
        .figure = enlarged(kScale, diagram->height(), [diagram](Canvas& canvas) { diagram->paint(canvas); }),
    };
    if (data.watch.record && data.snapshot->journey) {
        part.remark = RecordStory::heading(*data.watch.record) + '\n' + RecordStory::of(*data.snapshot);
    }
    return part;
}

} // namespace lab
