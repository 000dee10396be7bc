#include "models/run/group_figures.h"

#include <algorithm>
#include <utility>

namespace lab {

Duration longestRecovery(const GroupView& group, Instant since, Instant now) {
    Duration longest{};
    // Coverage is recorded only from the first reader on.
    const bool isUnreadAtFirst =
        since > kStart && (group.coverage.empty() || group.coverage.front().from > since);
    Instant from = isUnreadAtFirst ? since : kNever;
    for (const CoverageSpan& span : group.coverage) {
        if (span.unread > 0) {
            from = std::min(from, std::max(span.from, since));
        } else if (from != kNever) {
            longest = std::max(longest, span.from - std::exchange(from, kNever));
        }
    }
    return from != kNever ? std::max(longest, now - from) : longest;
}

std::int64_t rebalancesSince(const GroupView& group, Instant since) {
    std::int64_t count = 0;
    Generation last{0};
    for (const StateSpan& span : group.history.states) {
        const bool counts = span.from >= since && span.from > kStart && span.state != GroupState::Empty;
        count += counts ? std::max(span.generation.value - last.value, 0) : 0;
        last = span.generation;
    }
    return count;
}

bool wasSettledBefore(const GroupView& group, Instant time) {
    const auto state = std::ranges::lower_bound(group.history.states, time, {}, &StateSpan::from);
    const auto coverage = std::ranges::lower_bound(group.coverage, time, {}, &CoverageSpan::from);
    return state != group.history.states.begin() && std::prev(state)->state == GroupState::Stable &&
           coverage != group.coverage.begin() && std::prev(coverage)->unread == 0;
}

} // namespace lab
