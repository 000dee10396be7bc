#include "models/findings/finding.h"

#include "broker/core/contains.h"
#include "broker/kafka/config/config.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace lab {

void Finding::addOccurrence(Evidence place, Circumstance how) {
    circumstance = times == 0 || circumstance == how ? how : Circumstance::Unknown;
    ++times;
    addEvidence(std::move(place));
}

void Finding::addEvidence(Evidence place) {
    if (evidence.size() < kMostEvidence && !contains(evidence, place)) {
        evidence.push_back(std::move(place));
    }
}

std::vector<std::string> Finding::settings() const {
    const GroupTypeInfo& type = infoOf(groupType);
    std::vector<std::string> keys;
    for (const std::string_view key : splitAtCommas(infoOf(cause).settings)) {
        // The table has the keys of the classic protocol.
        const GroupTypeInfo& classic = infoOf(GroupType::Classic);
        if (key == classic.sessionTimeoutKey) {
            keys.emplace_back(type.sessionTimeoutKey);
        } else if (key == classic.heartbeatIntervalKey) {
            keys.emplace_back(type.heartbeatIntervalKey);
        } else if (!key.empty()) {
            keys.emplace_back(key == classic.assignorKey ? type.assignorKey : key);
        }
    }
    return keys;
}

Findings ranked(Findings findings) {
    std::erase_if(findings, [](const Finding& finding) { return finding.times == 0; });
    std::ranges::stable_sort(findings, {}, &Finding::cause);
    return findings;
}

bool hasCause(const Findings& findings, Cause cause) {
    return std::ranges::count(findings, cause, &Finding::cause) > 0;
}

} // namespace lab
