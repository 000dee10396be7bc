#include "models/findings/restart_counter.h"

#include <algorithm>

namespace lab {

void RestartCounter::onArrival(const std::string& member) {
    if (gone_.empty()) {
        return;
    }
    const auto own = std::ranges::find(gone_, member, &Departure::member);
    const auto replaced = own != gone_.end() ? own : gone_.begin();
    churn_.addOccurrence(replaced->place, replaced->how);
    churn_.members.insert(replaced->member);
    gone_.erase(replaced);
}

Finding RestartCounter::churn() const {
    if (churn_.times < 3 && std::cmp_less_equal(churn_.times, churn_.members.size())) {
        return {.cause = Cause::MemberChurn};
    }
    Finding finding = churn_;
    finding.members.erase("");
    return finding;
}

} // namespace lab
