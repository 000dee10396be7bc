#include "gui/views/records/records_definition.h"

#include "gui/views/records/records_view.h"

namespace lab {

namespace {

Tab makeRecordsTab(ViewHost& host) {
    auto* view = new RecordsView;
    QObject::connect(view, &RecordsView::actionRequested, &host.editor(), &ScenarioEditor::act);
    QObject::connect(view, &RecordsView::consumerSelected, &host, &ViewHost::consumerSelected);
    return {view, view};
}

} // namespace

ViewDefinition defineRecordsView() {
    return {
        .type = viewType("records"),
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Records"),
                       .make = makeRecordsTab,
                       .section = TabKind::Section::Clients,
                       .timeline = TabKind::Timeline::Folded,
                       .isWide = true},
    };
}

} // namespace lab
