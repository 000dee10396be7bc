#include "gui/views/replicas/replicas_definition.h"

#include "gui/views/replicas/reassign_dialog.h"
#include "gui/views/replicas/replicas_chart.h"
#include "gui/views/replicas/replicas_view.h"
#include "models/features/replicas/replicas_csv.h"

#include <QMenu>
#include <QScrollArea>

namespace lab {

namespace {

void showBrokerMenu(const ViewHost& host, const std::string& name, QPoint position) {
    const Snapshot& snapshot = *host.focus().snapshot;
    QMenu* menu = host.makePopup();
    host.editor().fillBrokerMenu(*menu, snapshot,
                                 snapshot.cluster.brokers[indexOf(brokerAt(snapshot.names->nodes.at(name)))]);
    menu->popup(position);
}

void showReassignment(const ViewHost& host, const std::vector<Reassign>& plan) {
    QWidget& parent = host.widget();
    // A new plan replaces one that is still open.
    delete parent.findChild<ReassignDialog*>();
    auto* dialog = new ReassignDialog(host.focus().snapshot, plan, &parent);
    QObject::connect(&host.session(), &Session::snapshotChanged, dialog, &ReassignDialog::display);
    QObject::connect(dialog, &ReassignDialog::executed, &host.editor(), &ScenarioEditor::actAll);
    // Put the dialog in the window's corner, so that it does not hide the replicas.
    dialog->move(parent.window()->geometry().bottomRight() - dialog->rect().bottomRight() - QPoint(16, 40));
    dialog->show();
}

QByteArray tabulateReplicas(const ChartData& data) {
    return replicasCsv(*data.snapshot);
}

Tab makeReplicasTab(ViewHost& host) {
    auto* view = new ReplicasView;
    QObject::connect(view, &ReplicasView::actionRequested, &host.editor(), &ScenarioEditor::act);
    QObject::connect(view, &ReplicasView::powerCutRequested, &host.editor(), &ScenarioEditor::cutPower);
    QObject::connect(view, &ReplicasView::partitionSelected, &host.session(), &Session::watchReplicas);
    QObject::connect(view, &ReplicasView::logRequested, &host, &ViewHost::logRequested);
    QObject::connect(
        view, &ReplicasView::menuRequested, &host,
        [&host](const std::string& broker, QPoint position) { showBrokerMenu(host, broker, position); });
    QObject::connect(view, &ReplicasView::reassignmentRequested, &host,
                     [&host](const std::vector<Reassign>& plan) { showReassignment(host, plan); });
    return {view->inScrollArea(), view};
}

} // namespace

ViewDefinition defineReplicasView() {
    return {
        .type = viewType("replicas"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Replicas"),
                           .draw = ReplicasChart::draw,
                           .tabulate = tabulateReplicas,
                           .subject = ChartKind::Subject::Cluster},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Replicas"),
                       .make = makeReplicasTab,
                       .section = TabKind::Section::Cluster,
                       .followsSearch = true},
    };
}

} // namespace lab
