#include "gui/views/assignment/assignment_tab.h"

#include "gui/views/assignment/assignment_view.h"
#include "gui/views/assignment/overview_view.h"

#include <QScrollArea>

namespace lab {

AssignmentTab::AssignmentTab(ViewHost& host)
    : host_(host), cards_(new AssignmentView), overview_(new OverviewView) {
    addWidget(cards_->inScrollArea());
    addWidget(overview_->inScrollArea());

    connect(cards_, &AssignmentView::actionRequested, &host.editor(), &ScenarioEditor::act);
    connect(cards_, &AssignmentView::partitionDropped, &host.editor(), &ScenarioEditor::assign);
    connect(cards_, &AssignmentView::partitionSelected, &host, &ViewHost::partitionSelected);
    connect(cards_, &AssignmentView::consumerSelected, &host, &ViewHost::consumerSelected);
    connect(cards_, &AssignmentView::consoleRequested, &host, &ViewHost::consoleRequested);
    connect(cards_, &AssignmentView::menuRequested, &host, &ViewHost::consumerMenuRequested);
    connect(overview_, &OverviewView::consumerSelected, &host, &ViewHost::consumerSelected);
    connect(overview_, &OverviewView::menuRequested, &host, &ViewHost::consumerMenuRequested);
}

void AssignmentTab::display(const GroupFocus& found) {
    // The size of the whole group decides, however little of it a search has found.
    const GroupView* group = host_.focus().group;
    const bool isLarge = group != nullptr && GroupOverview::isNeededFor(*group);
    // The card view must never get a large group, even while hidden: it would make thousands of buttons.
    cards_->display(isLarge ? GroupFocus() : found);
    overview_->display(found);
    setCurrentIndex(isLarge ? 1 : 0);
}

void AssignmentTab::setSelectedConsumer(const std::string& name) {
    cards_->setSelectedConsumer(name);
    overview_->setSelectedConsumer(name);
}

void AssignmentTab::setSelectedPartition(const std::optional<PartitionName>& partition) {
    cards_->setSelectedPartition(partition);
}

void AssignmentTab::onSearchChanged() {
    overview_->resetDetail();
}

int AssignmentTab::leastHeight() const {
    return currentIndex() == 0 ? cards_->leastHeight() : overview_->leastHeight();
}

void AssignmentTab::highlight(const QStringList& names) {
    cards_->highlight(names);
    overview_->highlight(names);
}

} // namespace lab
