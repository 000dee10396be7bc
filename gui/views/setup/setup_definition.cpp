#include "gui/views/setup/setup_definition.h"

#include "gui/views/setup/setup_view.h"

namespace lab {

namespace {

Tab makeSetupTab(ViewHost& host) {
    Session& session = host.session();
    auto* view = new SetupView(host.editor());
    view->setScenario(session.branch().scenario);
    QObject::connect(&session, &Session::scenarioChanged, view,
                     [view, &session] { view->setScenario(session.branch().scenario); });
    return {view, view};
}

} // namespace

ViewDefinition defineSetupView() {
    return {
        .type = viewType("setup"),
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Setup"),
                       .make = makeSetupTab,
                       .section = TabKind::Section::Scenario,
                       .timeline = TabKind::Timeline::Folded},
    };
}

} // namespace lab
