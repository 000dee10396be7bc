#include "models/evidence/incident/incident.h"

#include "models/text/words.h"

#include <algorithm>

namespace lab {

const LoggedGroup* Incident::findLogged(const std::optional<GroupId>& group) const {
    const auto found = std::ranges::find(logs.groups, group, &LoggedGroup::id);
    return found != logs.groups.end() ? &*found : nullptr;
}

QString Incident::lineAt(const Evidence& place) const {
    if (const auto line = toolLines.find({place.file, place.line}); line != toolLines.end()) {
        return line->second;
    }
    const std::vector<const LogEntry*> all = logs.entries();
    const auto entry =
        std::ranges::find(all, place, [this](const LogEntry* any) { return logs.placeOf(*any); });
    return entry != all.end() ? toText((*entry)->text) : QString();
}

const LoggedGroup* Incident::mainGroup() const {
    for (const Finding& finding : findings) {
        if (const LoggedGroup* group = findLogged(finding.group)) {
            return group;
        }
    }
    const auto longest = std::ranges::max_element(
        logs.groups, {}, [](const LoggedGroup& group) { return group.entries.size(); });
    return longest != logs.groups.end() ? &*longest : nullptr;
}

} // namespace lab
