#pragma once

#include "models/evidence/incident/incident.h"
#include "models/evidence/logs/log_reader.h"
#include "models/run/progress.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// Reads any mix of logs, settings and the output of Kafka's tools. One file may have all three.
class IncidentReader {
    Q_DECLARE_TR_FUNCTIONS(IncidentReader)

public:
    /// Throws InputError for a file that cannot be read, and past limits::kLogBytes.
    IncidentReader(const std::vector<IncidentInput>& inputs, const Progress& progress);

    /// The text of the only input, if that is a scenario or a lesson.
    std::optional<QString> scenarioText() const;
    bool hasLogsOrSettings() const;
    /// Throws InputError if nothing at all was understood.
    Incident finish();

private:
    void read(const IncidentInput& input, const Progress& progress);
    void readLine(std::string_view line);
    static void checkSize(std::int64_t bytes);
    void readSettings();
    void readToolOutput();
    void readLogs();
    /// Gives the findings of tools' output their files. `starts` has the number of lines before each file, by
    /// its index.
    void placeEvidence(Findings& findings, const std::map<std::int64_t, std::size_t>& starts);
    void addLimitsFromSettings();

    Incident incident_;
    LogReader logReader_;
    /// For each file, its text with the lines of logs left blank. It is empty for a file that is too large
    /// for a paste.
    std::vector<QString> otherTexts_;
    std::string otherText_;
    std::int64_t bytesOfFile_ = 0;
    std::int64_t bytes_ = 0;
    std::optional<InputError> pasteError_;
};

} // namespace lab
