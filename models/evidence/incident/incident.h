#pragma once

#include "models/evidence/logs/logged_history.h"
#include "models/evidence/paste/import.h"
#include "models/evidence/settings/client_settings.h"

#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace lab {

/// A file, or pasted text.
struct IncidentInput {
    /// The path of the file, "-" for standard input, or a name for the text.
    QString name;
    /// Empty for a file.
    std::optional<QString> text;
};

/// What logs, settings and the output of Kafka's tools show together.
struct Incident {
    struct File {
        QString name;
        std::int64_t lines = 0;
        /// The lines of logs that were understood.
        std::int64_t understood = 0;
        bool hasSettings = false;
        bool hasToolOutput = false;
    };

    /// Null if it is not among the logs' groups.
    const LoggedGroup* findLogged(const std::optional<GroupId>& group) const;
    const LoggedHistory& historyOf(const LoggedGroup& group) const {
        return histories[static_cast<std::size_t>(&group - logs.groups.data())];
    }
    /// What the line says. Empty if it was not kept.
    QString lineAt(const Evidence& place) const;
    /// The group of the most harmful finding, or else the one with the most lines. Null if the logs have
    /// none.
    const LoggedGroup* mainGroup() const;

    std::vector<File> files;
    Logs logs;
    /// One for each of the logs' groups.
    std::vector<LoggedHistory> histories;
    std::vector<ClientSettings> settings;
    /// Null without any output of tools.
    std::shared_ptr<const Import> import;
    /// The lines of that output to which findings point.
    std::map<std::pair<QString, std::int64_t>, QString> toolLines;
    Findings findings;
    /// What limits or gaps there were in reading.
    QStringList notes;
};

using SharedIncident = std::shared_ptr<const Incident>;

} // namespace lab
