#include "gui/views/offsets/offsets_definition.h"

#include "gui/views/offsets/offsets_chart.h"
#include "gui/views/offsets/offsets_view.h"
#include "models/features/offsets/offsets_csv.h"

#include <QScrollArea>

namespace lab {

namespace {

QByteArray tabulateOffsets(const ChartData& data) {
    return offsetsCsv(*data.snapshot, data.chosenAmong(data.snapshot->groups));
}

Tab makeOffsetsTab(ViewHost& /*host*/) {
    auto* view = new OffsetsView;
    return {view->inScrollArea(), view};
}

} // namespace

ViewDefinition defineOffsetsView() {
    return {
        .type = viewType("offsets"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Offsets"),
                           .draw = OffsetsChart::draw,
                           .tabulate = tabulateOffsets},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Offsets"),
                       .make = makeOffsetsTab,
                       .timeline = TabKind::Timeline::Low,
                       .followsSearch = true},
    };
}

} // namespace lab
