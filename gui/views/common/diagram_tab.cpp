#include "gui/views/common/diagram_tab.h"

#include "gui/views/common/diagram_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace lab {

DiagramTab::DiagramTab(DiagramView* diagram) : bar_(new QWidget), diagram_(diagram) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(diagram_->inScrollArea(), 1);
}

void DiagramTab::display(const GroupFocus& focus) {
    snapshot_ = focus.snapshot;
    diagram_->display(focus);
    if (isVisible() && snapshot_) {
        refreshBar();
    }
}

void DiagramTab::highlight(const QStringList& names) {
    diagram_->highlight(names);
}

int DiagramTab::leastHeight() const {
    return bar_->sizeHint().height() + diagram_->leastHeight();
}

void DiagramTab::showEvent(QShowEvent* /*event*/) {
    if (snapshot_) {
        refreshBar();
    }
}

} // namespace lab
