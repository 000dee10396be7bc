#pragma once

#include "gui/incident/finding_cards.h"
#include "gui/incident/logged_timeline_view.h"
#include "models/evidence/incident/incident_lines.h"

#include <QComboBox>
#include <QLabel>
#include <QString>
#include <QTreeView>
#include <QWidget>

namespace lab {

/// What logs, settings and tools' output show: the timeline and the lines on the left, and the findings on
/// the right.
class IncidentPage : public QWidget {
    Q_OBJECT

public:
    IncidentPage();

    void display(const SharedIncident& incident);

signals:
    void filesRequested();
    /// `group` is null if the logs have none.
    void reproductionRequested(const lab::LoggedGroup* group);
    void remedyRequested(const lab::LoggedGroup* group);
    void reportRequested();
    void lessonRequested(const QString& id);
    void closeRequested();

private:
    QWidget* makeBar();
    QWidget* makeEvidencePanel();
    QWidget* makeFindingsPanel();
    const LoggedGroup* group() const;
    void chooseGroup(const LoggedGroup* group);
    void showGroup();
    void showEvidence(const Finding& finding);
    void selectRow(int row);

    SharedIncident incident_;
    QLabel* summary_;
    QComboBox* groups_;
    QLabel* heading_;
    LoggedTimelineView* timeline_;
    IncidentLines* lines_;
    QTreeView* table_;
    QLabel* settings_;
    QLabel* noFindings_;
    FindingCards* cards_;
    QLabel* problems_;
};

} // namespace lab
