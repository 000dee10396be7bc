#include "gui/views/log/log_definition.h"

#include "gui/views/log/log_chart.h"
#include "gui/views/log/log_tab.h"
#include "models/features/log/log_csv.h"

namespace lab {

namespace {

QByteArray tabulateLog(const ChartData& data) {
    return logCsv(*data.snapshot);
}

Tab makeLogTab(ViewHost& host) {
    auto* tab = new LogTab;
    QObject::connect(tab, &LogTab::logChosen, &host.session(), &Session::watchLog);
    QObject::connect(&host, &ViewHost::logRequested, tab,
                     [tab, &host](const PartitionName& partition, BrokerId broker) {
                         tab->open(partition, broker);
                         emit host.viewRequested(viewType("log"));
                     });
    return {tab, tab};
}

} // namespace

ViewDefinition defineLogView() {
    return {
        .type = viewType("log"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Log"),
                           .draw = LogChart::draw,
                           .tabulate = tabulateLog,
                           .subject = ChartKind::Subject::Cluster},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Log"),
                       .make = makeLogTab,
                       .section = TabKind::Section::Cluster,
                       .timeline = TabKind::Timeline::Folded,
                       .followsSearch = true},
    };
}

} // namespace lab
