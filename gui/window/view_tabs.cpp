#include "gui/window/view_tabs.h"

#include "gui/theme/widgets.h"
#include "gui/views/assignment_view.h"
#include "gui/views/offsets_view.h"
#include "gui/views/records_view.h"
#include "gui/views/setup_view.h"
#include "models/text/words.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QScrollArea>

namespace lab {

ViewTabs::ViewTabs(Session& session, ScenarioEditor& editor)
    : session_(session),
      editor_(editor),
      assignment_(new AssignmentView),
      offsets_(new OffsetsView),
      records_(new RecordsView),
      groups_(makeComboBox(tr("Group on view"))) {
    auto* setup = new SetupView(editor);
    setup->display(session.scenario());
    addTab(assignment_->inScrollArea(), tr("Assignment"));
    addTab(offsets_->inScrollArea(), tr("Offsets"));
    addTab(records_, tr("Send and receive"));
    addTab(setup, tr("Setup"));

    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 3, 12, 3);
    cornerLayout->addWidget(groups_);
    groups_->setFixedWidth(260);
    setCornerWidget(corner);

    connect(&session, &Session::snapshotChanged, this, &ViewTabs::display);
    connect(&session, &Session::scenarioChanged, setup,
            [setup, &session] { setup->display(session.scenario()); });
    connect(groups_, &QComboBox::currentIndexChanged, this, [this] { display(focus_.snapshot); });
    connect(assignment_, &AssignmentView::actionRequested, &editor, &ScenarioEditor::act);
    connect(assignment_, &AssignmentView::consumerSelected, this, &ViewTabs::selectConsumer);
    connect(assignment_, &AssignmentView::consoleRequested, this, &ViewTabs::showConsole);
    connect(assignment_, &AssignmentView::menuRequested, this, &ViewTabs::showConsumerMenu);
    connect(records_, &RecordsView::actionRequested, &editor, &ScenarioEditor::act);
    connect(records_, &RecordsView::consumerSelected, this, &ViewTabs::selectConsumer);
}

QString ViewTabs::chartOnView() const {
    return offsets_->isVisible() ? "offsets" : "assignment";
}

void ViewTabs::display(const SharedSnapshot& snapshot) {
    if (!focus_.snapshot || focus_.snapshot->scenario != snapshot->scenario) {
        showGroups(*snapshot);
    }
    const int index = groups_->currentIndex();
    focus_ = {snapshot, index < 0 ? nullptr : &snapshot->groups[static_cast<std::size_t>(index)]};
    editor_.setGroup(focus_.group != nullptr ? focus_.group->id : GroupId());
    assignment_->display(focus_);
    offsets_->display(focus_);
    records_->display(focus_);
    emit focusChanged(focus_);
}

void ViewTabs::showGroups(const Snapshot& snapshot) {
    QStringList labels;
    for (const GroupView& group : snapshot.groups) {
        labels << filled(tr("Group %1"), group.id);
    }
    setItems(*groups_, labels);
    groups_->setVisible(labels.size() > 1);
}

void ViewTabs::selectConsumer(const std::string& name) {
    assignment_->setSelectedConsumer(name);
    records_->setSelectedConsumer(name);
    session_.watchConsumer(name);
}

void ViewTabs::showConsole(const std::string& name) {
    selectConsumer(name);
    setCurrentWidget(records_);
}

void ViewTabs::showConsumerMenu(const std::string& name, QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Show its records"), this, [this, name] { showConsole(name); });
    menu->addSeparator();
    editor_.fillConsumerMenu(*menu, *focus_.snapshot->findConsumer(name));
    menu->popup(position);
}

} // namespace lab
