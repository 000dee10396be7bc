#pragma once

#include "gui/window/scenario_editor.h"

#include <QTabWidget>

class QComboBox;

namespace lab {

class AssignmentView;
class OffsetsView;
class RecordsView;

/// The main views, with the choice of group and consumer that they share.
class ViewTabs : public QTabWidget {
    Q_OBJECT

public:
    ViewTabs(Session& session, ScenarioEditor& editor);

    const GroupFocus& focus() const { return focus_; }
    /// The name of the chart that is most like the view on top.
    QString chartOnView() const;

signals:
    /// After each snapshot, and each choice of another group.
    void focusChanged(const lab::GroupFocus& focus);

private:
    void display(const SharedSnapshot& snapshot);
    void showGroups(const Snapshot& snapshot);
    void selectConsumer(const std::string& name);
    void showConsole(const std::string& name);
    void showConsumerMenu(const std::string& name, QPoint position);

    Session& session_;
    ScenarioEditor& editor_;
    GroupFocus focus_;
    AssignmentView* assignment_;
    OffsetsView* offsets_;
    RecordsView* records_;
    QComboBox* groups_;
};

} // namespace lab
