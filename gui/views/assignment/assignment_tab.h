#pragma once

#include "gui/views/common/view_host.h"
#include "gui/views/common/view_page.h"

#include <QStackedWidget>

namespace lab {

class AssignmentView;
class OverviewView;

/// Shows a card for each member of a small group, and the overview of a large one.
class AssignmentTab : public QStackedWidget, public ViewPage {
    Q_OBJECT

public:
    explicit AssignmentTab(ViewHost& host);

    void display(const GroupFocus& found) override;
    void setSelectedConsumer(const std::string& name) override;
    void setSelectedPartition(const std::optional<PartitionName>& partition) override;
    void onSearchChanged() override;
    int leastHeight() const override;
    void highlight(const QStringList& names) override;

private:
    const ViewHost& host_;
    AssignmentView* cards_;
    OverviewView* overview_;
};

} // namespace lab
