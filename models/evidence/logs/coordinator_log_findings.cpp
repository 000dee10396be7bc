#include "models/evidence/logs/coordinator_log_findings.h"

#include "broker/core/contains.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace lab {

namespace {

using namespace std::chrono_literals;

using Entries = std::vector<const LogEntry*>;

constexpr Duration kLongestFailover = 45s;
/// Errors that are further apart than this belong to different troubles.
constexpr Duration kLongestGap = 40s;

Entries entriesThatSay(const std::vector<LogEntry>& entries, std::initializer_list<LogMeaning> meanings) {
    Entries found;
    for (const LogEntry& entry : entries) {
        if (contains(meanings, entry.meaning)) {
            found.push_back(&entry);
        }
    }
    return found;
}

/// One occurrence, with all the entries as its evidence.
Finding unavailableFor(const Logs& logs, const Entries& entries, Circumstance how) {
    Finding finding{.cause = Cause::CoordinatorUnavailable,
                    .cost = {.stall = entries.back()->time - entries.front()->time}};
    finding.addOccurrence(logs.placeOf(*entries.front()), how);
    for (const LogEntry* entry : entries) {
        finding.addEvidence(logs.placeOf(*entry));
    }
    return finding;
}

/// The first three or more of the entries that follow each other closely for at least that long. Empty if
/// there are none.
Entries firstStreak(const Entries& entries, Duration length) {
    Entries streak;
    const auto isLong = [&] {
        return streak.size() >= 3 && streak.back()->time - streak.front()->time >= length;
    };
    for (const LogEntry* entry : entries) {
        if (!streak.empty() && entry->time - streak.back()->time > kLongestGap) {
            if (isLong()) {
                break;
            }
            streak.clear();
        }
        streak.push_back(entry);
    }
    return isLong() ? streak : Entries();
}

/// The lines in which a client names another coordinator than it had.
Entries changesOfCoordinator(const LoggedGroup& group) {
    Entries changes;
    std::map<std::optional<std::size_t>, std::int64_t> known;
    for (const LogEntry* entry : entriesThatSay(group.entries, {LogMeaning::CoordinatorIs})) {
        // librdkafka's -1 stands for none.
        if (entry->number < 0) {
            continue;
        }
        if (known.contains(entry->member) && known.at(entry->member) != entry->number) {
            changes.push_back(entry);
        }
        known[entry->member] = *entry->number;
    }
    return changes;
}

/// The lines in which a broker that has not just started takes the group over.
Entries takeovers(const Logs& logs, const LoggedGroup& group) {
    const Entries starts = entriesThatSay(logs.general, {LogMeaning::BrokerStarted});
    Entries loads = entriesThatSay(group.entries, {LogMeaning::GroupLoaded});
    std::erase_if(loads, [&](const LogEntry* load) {
        const auto isOwnStart = [load](const LogEntry* start) {
            return start->source == load->source && std::chrono::abs(load->time - start->time) < 2min;
        };
        return load->number == 0 || std::ranges::any_of(starts, isOwnStart);
    });
    return loads;
}

bool hasCoordinatorAfter(const LoggedGroup& group, LogTime time) {
    return std::ranges::any_of(group.entries, [time](const LogEntry& entry) {
        return entry.time >= time &&
               (entry.generation > 0 || (entry.meaning == LogMeaning::CoordinatorIs && entry.number >= 0));
    });
}

/// A member that has lost its coordinator is sent to it again until the cluster notices that it is dead. If
/// no other can take over, the member then falls silent.
Finding findUnreachableCoordinator(const Logs& logs, const LoggedGroup& group) {
    const Entries losses = entriesThatSay(group.entries, {LogMeaning::CoordinatorLost});
    const Entries streak = firstStreak(losses, 5s);
    if (streak.empty()) {
        return {};
    }
    const Entries finds = entriesThatSay(group.entries, {LogMeaning::CoordinatorIs});
    const auto next = std::ranges::upper_bound(finds, streak.back());
    const Duration length = (next != finds.end() ? *next : losses.back())->time - streak.front()->time;
    Finding finding = unavailableFor(logs, streak, Circumstance::Unreachable);
    finding.cost.stall = length;
    return next == finds.end() || length >= kLongestFailover ? finding : Finding();
}

/// Without a coordinator, the Java client falls silent after it has reached the cluster.
Finding findSilentStart(const Logs& logs, const LoggedGroup& group) {
    const Entries start = entriesThatSay(group.entries, {LogMeaning::Subscribed, LogMeaning::ClusterReached});
    const LogEntry& last = group.entries.back();
    const bool isSilent =
        start.size() == group.entries.size() && start.front()->meaning == LogMeaning::Subscribed &&
        last.meaning == LogMeaning::ClusterReached && logs.sources[last.source].end >= last.time + 30s;
    if (!isSilent) {
        return {};
    }
    Finding finding = unavailableFor(logs, {&last}, Circumstance::NeverFound);
    finding.cost.stall = *logs.sources[last.source].end - last.time;
    return finding;
}

} // namespace

Finding findMissingOffsetsTopic(const Logs& logs) {
    if (const Entries refusals = entriesThatSay(logs.general, {LogMeaning::OffsetsTopicMissing});
        !refusals.empty()) {
        return unavailableFor(logs, refusals, Circumstance::TopicMissing);
    }
    // Kafka 3 only asks for the topic again and again. A new cluster does that too, for a few seconds.
    const Entries requests =
        firstStreak(entriesThatSay(logs.general, {LogMeaning::OffsetsTopicRequested}), 3s);
    if (requests.empty()) {
        return {};
    }
    const bool isCreated = !entriesThatSay(logs.general, {LogMeaning::OffsetsTopicReady}).empty() ||
                           std::ranges::any_of(logs.groups, [&](const LoggedGroup& group) {
                               return hasCoordinatorAfter(group, requests.front()->time);
                           });
    return !isCreated || requests.back()->time - requests.front()->time >= 1min
               ? unavailableFor(logs, requests, Circumstance::TopicMissing)
               : Finding();
}

/// A failover has such errors too, so around one they must last longer to count.
Finding findUnavailableCoordinator(const Logs& logs, const LoggedGroup& group) {
    const Duration patience = findCoordinatorMoves(logs, group).times > 0 ? kLongestFailover : 8s;
    const Entries writes = entriesThatSay(group.entries, {LogMeaning::OffsetsWriteFailed});
    const Entries refusals =
        entriesThatSay(group.entries, {LogMeaning::CoordinatorRefuses, LogMeaning::OffsetsWriteFailed});
    const auto hasGoneOn = [&](const Entries& errors) {
        return errors.empty() || hasCoordinatorAfter(group, errors.back()->time);
    };
    if (const Entries streak = firstStreak(refusals, patience); !streak.empty()) {
        return unavailableFor(logs, streak, Circumstance::Unknown);
    }
    const auto pair = std::ranges::adjacent_find(writes, [](const LogEntry* first, const LogEntry* second) {
        return second->time - first->time <= kLongestGap;
    });
    if (pair != writes.end() && patience < kLongestFailover) {
        return unavailableFor(logs, {pair[0], pair[1]}, Circumstance::Unknown);
    }

    const Entries lookups = entriesThatSay(group.entries, {LogMeaning::CoordinatorNotFound});
    if (const Entries streak = firstStreak(lookups, hasGoneOn(lookups) ? kLongestFailover : 3s);
        !streak.empty()) {
        return unavailableFor(logs, streak,
                              hasCoordinatorAfter(group, group.entries.front().time)
                                  ? Circumstance::Offline
                                  : Circumstance::NoneOffered);
    }
    const Finding unreachable = findUnreachableCoordinator(logs, group);
    return unreachable.times > 0 ? unreachable : findSilentStart(logs, group);
}

Finding findCoordinatorMoves(const Logs& logs, const LoggedGroup& group) {
    Entries signs = changesOfCoordinator(group);
    std::ranges::copy(takeovers(logs, group), std::back_inserter(signs));
    std::ranges::stable_sort(signs, {}, &LogEntry::time);

    // Every member and the new coordinator tell of the same failover.
    Finding finding{.cause = Cause::CoordinatorMoved};
    LogTime counted;
    for (const LogEntry* sign : signs) {
        if (finding.times == 0 || sign->time - counted > 1min) {
            counted = sign->time;
            finding.addOccurrence(logs.placeOf(*sign));
        }
        finding.addEvidence(logs.placeOf(*sign));
    }
    return finding;
}

} // namespace lab
