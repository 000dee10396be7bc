#include "gui/views/assignment/assignment_definition.h"

#include "gui/views/assignment/assignment_chart.h"
#include "gui/views/assignment/assignment_tab.h"
#include "models/features/assignment/assignment_csv.h"

namespace lab {

namespace {

QByteArray tabulateAssignment(const ChartData& data) {
    return assignmentCsv(*data.snapshot, data.chosenAmong(data.snapshot->groups));
}

Tab makeAssignmentTab(ViewHost& host) {
    auto* tab = new AssignmentTab(host);
    return {tab, tab};
}

} // namespace

ViewDefinition defineAssignmentView() {
    return {
        .type = viewType("assignment"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Assignment"),
                           .draw = AssignmentChart::draw,
                           .tabulate = tabulateAssignment},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Assignment"),
                       .make = makeAssignmentTab,
                       .followsSearch = true},
    };
}

} // namespace lab
