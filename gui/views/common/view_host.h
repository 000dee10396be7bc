#pragma once

#include "gui/forms/scenario_editor.h"
#include "models/session/session.h"
#include "models/view/view_type.h"

#include <QObject>
#include <QPoint>

class QMenu;

namespace lab {

/// What a tab may use of the window. Tabs do not know each other, so they ask for things through these
/// signals.
class ViewHost : public QObject {
    Q_OBJECT

public:
    ViewHost(Session& session, ScenarioEditor& editor, const GroupFocus& focus, QWidget& widget)
        : session_(session), editor_(editor), focus_(focus), widget_(widget) {}

    Session& session() const { return session_; }
    ScenarioEditor& editor() const { return editor_; }
    /// The snapshot and the group on view, not narrowed by the search.
    const GroupFocus& focus() const { return focus_; }
    /// The parent for menus and dialogs.
    QWidget& widget() const { return widget_; }
    /// An empty menu, which deletes itself when it closes.
    QMenu* makePopup() const;

signals:
    void consumerSelected(const std::string& name);
    void partitionSelected(const lab::PartitionName& partition);
    void viewRequested(const lab::ViewType* view);
    void consoleRequested(const std::string& consumer);
    void consumerMenuRequested(const std::string& consumer, QPoint globalPosition);
    void logRequested(const lab::PartitionName& partition, lab::BrokerId broker);
    void quickChartRequested();

private:
    Session& session_;
    ScenarioEditor& editor_;
    const GroupFocus& focus_;
    QWidget& widget_;
};

} // namespace lab
