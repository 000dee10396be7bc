#pragma once

#include "gui/views/common/view_page.h"

#include <QWidget>

namespace lab {

class DiagramView;

/// A tab that has a bar of controls above a diagram.
class DiagramTab : public QWidget, public ViewPage {
public:
    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    int leastHeight() const override;

protected:
    /// The tab takes ownership of the diagram.
    explicit DiagramTab(DiagramView* diagram);

    /// Brings the bar up to date. It is called only while the tab is visible.
    virtual void refreshBar() = 0;
    void showEvent(QShowEvent* event) override;

    QWidget& bar() const { return *bar_; }
    DiagramView& diagram() const { return *diagram_; }
    const Snapshot& snapshot() const { return *snapshot_; }

private:
    SharedSnapshot snapshot_;
    QWidget* bar_;
    DiagramView* diagram_;
};

} // namespace lab
