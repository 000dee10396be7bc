#pragma once

#include "models/evidence/logs/log_entry.h"
#include "models/findings/finding.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace lab {

/// A consumer, through all its restarts.
struct LoggedMember {
    /// No other member of the group has it. Without a client id it is that of a pod, a file or a member id.
    std::string name;
    /// Empty if no line gives it.
    std::string clientId;
    std::string instanceId;
    /// The sources that have its own lines. Empty if only a broker tells of it.
    std::set<std::size_t> sources;
};

/// All that the logs say about one group.
struct LoggedGroup {
    /// The generations or epochs that any line gives it.
    std::set<std::int32_t> generations() const;
    GroupType type() const;

    /// Empty if no line names it.
    std::optional<GroupId> id;
    std::vector<LoggedMember> members;
    /// In order of time.
    std::vector<LogEntry> entries;
};

struct Logs {
    /// Sorts the entries, which must be in order of time, by group and member. `groupsOfClients` has what
    /// settings say.
    static Logs of(std::vector<LogEntry> entries, std::vector<LogSource> sources,
                   const std::map<std::string, std::string>& groupsOfClients);

    /// Those of all groups and of none, in no order.
    std::vector<const LogEntry*> entries() const;
    Evidence placeOf(const LogEntry& entry) const {
        return {.file = sources[entry.source].file, .line = entry.line};
    }

    std::vector<LogSource> sources;
    std::vector<LoggedGroup> groups;
    /// The entries that are about no one group, in order of time.
    std::vector<LogEntry> general;
};

} // namespace lab
