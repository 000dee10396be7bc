#pragma once

#include "gui/export/pdf_pages.h"
#include "models/advice/advice.h"
#include "models/evidence/incident/incident.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <memory>

namespace lab {

/// Findings, timeline and remedy on A4 pages.
class TeamReport {
    Q_DECLARE_TR_FUNCTIONS(TeamReport)

public:
    /// At least one of the first three must be there.
    struct Contents {
        SharedIncident incident;
        /// A run or a watched cluster. It is left out if there is advice, which brings its own run.
        SharedSnapshot snapshot;
        std::shared_ptr<const Advice> advice;
        /// The index of the advice's option that is described.
        std::size_t option = 0;
        /// What a reproduction of the incident has shown, and then what it has assumed.
        QStringList reproduction;
    };

    static QByteArray pdf(const Contents& contents, const Progress& progress);

private:
    explicit TeamReport(const QString& title);

    static QString titleOf(const Contents& contents);
    void addIncident(const Incident& incident);
    void addFindings(const Findings& findings, const Incident* incident);
    void addTimeline(const SharedSnapshot& snapshot, const GroupId& group, const QString& title, bool hasLag);
    void addOptions(const Advice& advice);
    void addRemedy(const AdviceOption& option);
    void addHeading(const QString& text, qreal roomAfter = 120);
    void addText(const QString& text);
    void addList(const QStringList& items);

    PdfPages pages_;
};

} // namespace lab
