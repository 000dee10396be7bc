#include "gui/views/data_path/data_path_definition.h"

#include "gui/views/data_path/data_path_chart.h"
#include "gui/views/data_path/data_path_view.h"
#include "models/features/data_path/data_path_csv.h"

#include <QScrollArea>

namespace lab {

namespace {

QByteArray tabulateDataPath(const ChartData& data) {
    return dataPathCsv(*data.snapshot);
}

Tab makeDataPathTab(ViewHost& /*host*/) {
    auto* view = new DataPathView;
    return {view->inScrollArea(), view};
}

} // namespace

ViewDefinition defineDataPathView() {
    return {
        .type = viewType("data-path"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Data path"),
                           .draw = DataPathChart::draw,
                           .tabulate = tabulateDataPath,
                           .subject = ChartKind::Subject::Cluster},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Data path"),
                       .make = makeDataPathTab,
                       .section = TabKind::Section::Cluster,
                       .timeline = TabKind::Timeline::Folded},
    };
}

} // namespace lab
