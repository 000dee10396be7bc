#pragma once

#include "models/evidence/incident/incident_reader.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QFileInfo>
#include <QString>
#include <QStringList>

#include <string>
#include <vector>

namespace lab::test {

/// Each finding as "cause member member", in their order.
inline std::vector<std::string> summariesOf(const Findings& findings) {
    std::vector<std::string> summaries;
    for (const Finding& finding : findings) {
        std::string& summary = summaries.emplace_back(infoOf(finding.cause).name);
        for (const std::string& member : finding.members) {
            summary += ' ' + member;
        }
    }
    return summaries;
}

inline void ignoreProgress(double /*fraction*/) {}

/// Each text is read as a file of its own.
inline Incident incidentOf(const QStringList& texts) {
    std::vector<IncidentInput> inputs;
    for (const QString& text : texts) {
        inputs.push_back({filled("file%1.log", inputs.size() + 1), text});
    }
    return IncidentReader(inputs, ignoreProgress).finish();
}

/// The files of one of the incidents in tests/data.
inline QStringList filesOfIncident(const QString& name) {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(sourcePath("tests/data/incidents/" + name)).entryInfoList(QDir::Files)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace lab::test
