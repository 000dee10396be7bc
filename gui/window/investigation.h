#pragma once

#include "gui/export/team_report.h"
#include "gui/forms/scenario_editor.h"
#include "gui/window/document.h"

#include <QObject>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <optional>
#include <vector>

namespace lab {

/// The way from an incident to its remedy: what was read, its reproduction, and the last advice. It outlasts
/// the widgets.
class Investigation : public QObject {
    Q_OBJECT

public:
    Investigation(Session& session, Document& document, ScenarioEditor& editor, QWidget* window);

    /// Null until something has been read.
    const SharedIncident& incident() const { return incident_; }
    /// While the incident's page is on view, new files and text add to it. Otherwise they start another.
    void setAdding(bool isAdding) { isAdding_ = isAdding; }

    void chooseFiles();
    /// A single scenario or lesson is opened as such.
    void openFiles(const QStringList& paths);
    /// The output of tools alone starts a scenario at once.
    void paste(const QString& text);
    /// Returns false if that has failed, or the user has cancelled it.
    bool reproduce(const LoggedGroup* group);
    /// For the scenario on view.
    void findRemedy(const std::optional<GroupId>& group);
    void exportReport();

signals:
    void incidentRead();
    void noticed(const QString& message);

private:
    std::vector<IncidentInput> inputsWith(const std::vector<IncidentInput>& more) const;
    void show(std::vector<IncidentInput> inputs, SharedIncident incident);
    void saveReport(QWidget* parent, const TeamReport::Contents& contents);

    Session& session_;
    Document& document_;
    ScenarioEditor& editor_;
    QWidget* window_;
    std::vector<IncidentInput> inputs_;
    SharedIncident incident_;
    bool isAdding_ = false;
    /// What a report on the scenario on view has. Its incident is null unless the scenario reproduces one.
    TeamReport::Contents report_;
};

} // namespace lab
