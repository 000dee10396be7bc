#include "models/evidence/logs/log_findings.h"

#include "models/evidence/logs/coordinator_log_findings.h"
#include "models/findings/restart_counter.h"
#include "models/scenario/limits.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>

namespace lab {

namespace {

/// Finds the troubles of one group's members.
class LoggedMemberFindings {
public:
    LoggedMemberFindings(const Logs& logs, const LoggedGroup& group, const LoggedHistory& history)
        : logs_(logs), group_(group), history_(history) {
        for (const LogEntry& entry : group.entries) {
            if (entry.member && entry.meaning == LogMeaning::CoordinatorRefuses) {
                refusals_.insert({*entry.member, entry.time});
            }
        }
    }

    Findings find() {
        std::multimap<LogTime, std::pair<std::size_t, const Stay*>> byEnd;
        for (std::size_t member = 0; member < group_.members.size(); ++member) {
            for (const Stay& stay : history_.stays[member]) {
                byEnd.insert({stay.until, {member, &stay}});
            }
        }
        for (const auto& [member, stay] : std::views::values(byEnd)) {
            addDeparture(member, *stay);
        }
        for (const LogEntry& entry : group_.entries) {
            addPosition(entry);
        }
        found_[Cause::MemberChurn] = findChurn();
        for (auto& [record, failures] : unreadable_) {
            if (failures.times > std::max<std::int64_t>(found_[Cause::CrashLoop].times, 1)) {
                found_[Cause::CrashLoop] = std::move(failures);
            }
        }
        addCosts();
        Findings findings;
        for (auto& [cause, finding] : found_) {
            finding.cause = cause;
            finding.members.erase("");
            findings.push_back(std::move(finding));
        }
        return findings;
    }

private:
    /// A member that only a broker tells of may have nothing but its member id.
    std::string idOf(std::optional<std::size_t> index) const {
        if (!index) {
            return {};
        }
        const LoggedMember& member = group_.members[*index];
        return member.clientId.empty() && member.sources.empty() ? member.name : member.clientId;
    }

    bool shows(const Stay& stay, LogMeaning meaning) const {
        return std::ranges::any_of(
            stay.evidence, [&](std::size_t index) { return group_.entries[index].meaning == meaning; });
    }

    void addDeparture(std::size_t member, const Stay& stay) {
        const auto note = [&](Cause cause, Circumstance how) {
            Finding& finding = found_[cause];
            finding.addOccurrence(logs_.placeOf(firstTroubleOf(stay)), how);
            finding.members.insert(idOf(member));
        };
        if (stay.departure == Departure::LatePoll || stay.departure == Departure::MissedRebalance) {
            const bool hasMissedRebalance = stay.departure == Departure::MissedRebalance;
            note(Cause::PollTimeout, hasMissedRebalance ? Circumstance::SlowOrDead : Circumstance::Unknown);
            found_[Cause::PollTimeout].missedRebalances += hasMissedRebalance ? 1 : 0;
            if (const std::optional<std::int64_t> interval = firstTroubleOf(stay).number) {
                found_[Cause::PollTimeout].limit = Duration(*interval);
            }
        } else if (stay.departure == Departure::Silence) {
            note(Cause::SessionTimeout, circumstanceOfSilence(member, stay));
        } else if (stay.departure == Departure::Fenced) {
            note(Cause::StaticFenced, shows(stay, LogMeaning::InstanceIdUnreleased)
                                          ? Circumstance::InstanceIdUnreleased
                                          : Circumstance::Unknown);
        } else if (stay.departure == Departure::Refused) {
            note(Cause::NoCommonAssignor, Circumstance::Unknown);
        }
    }

    const LogEntry& firstTroubleOf(const Stay& stay) const {
        const auto found = std::ranges::find_if(
            stay.evidence, [this](std::size_t index) { return isTrouble(group_.entries[index].meaning); });
        return group_.entries[found != stay.evidence.end() ? *found : stay.evidence.front()];
    }

    Circumstance circumstanceOfSilence(std::size_t member, const Stay& stay) const {
        if (shows(stay, LogMeaning::Ended) || shows(stay, LogMeaning::Closed)) {
            return group_.members[member].instanceId.empty() ? Circumstance::Unknown
                                                             : Circumstance::StaticMemberClosed;
        }
        constexpr std::chrono::seconds kNear{20};
        if (refusals_.lower_bound({member, stay.until - kNear}) !=
            refusals_.lower_bound({member, stay.until + kNear})) {
            return Circumstance::CutOff;
        }
        return shows(stay, LogMeaning::SessionLapsed) || shows(stay, LogMeaning::MemberUnknown)
                   ? Circumstance::PausedOrCutOff
                   : Circumstance::Unknown;
    }

    /// A member that comes back from a late poll or a pause replaces nobody.
    Finding findChurn() const {
        std::multimap<LogTime, std::pair<std::size_t, const Stay*>> changes;
        for (std::size_t member = 0; member < group_.members.size(); ++member) {
            const Stay* last = nullptr;
            for (const Stay& stay : history_.stays[member]) {
                const auto hasLeft = [](const Stay& any) {
                    return any.departure == Departure::Closed || any.departure == Departure::Left;
                };
                if (stay.isArrival && (last == nullptr || hasLeft(*last))) {
                    changes.insert({stay.from, {member, nullptr}});
                }
                if (hasLeft(stay)) {
                    changes.insert({stay.until, {member, &stay}});
                }
                last = &stay;
            }
        }
        RestartCounter restarts;
        for (const auto& [member, ended] : std::views::values(changes)) {
            if (ended == nullptr) {
                restarts.onArrival(idOf(member));
                continue;
            }
            // A member's own log would have shown a late poll.
            const bool isKnown =
                ended->departure == Departure::Closed || !group_.members[member].sources.empty();
            restarts.onClose(idOf(member), logs_.placeOf(group_.entries[ended->evidence.front()]),
                             isKnown ? Circumstance::Closed : Circumstance::NoReasonGiven);
        }
        return restarts.churn();
    }

    void addPosition(const LogEntry& entry) {
        if (entry.partitions.empty()) {
            return;
        }
        const PartitionName& partition = entry.partitions.front();
        const auto note = [&](Finding& finding, Circumstance how) {
            finding.addOccurrence(logs_.placeOf(entry), how);
            finding.members.insert(idOf(entry.member));
            finding.partitions.insert(partition);
        };
        if (entry.meaning == LogMeaning::StartsFromCommit) {
            committed_.insert(partition);
        } else if (entry.meaning == LogMeaning::HasNoCommit && committed_.erase(partition) > 0) {
            note(found_[Cause::PositionReset], Circumstance::Expired);
        } else if (entry.meaning == LogMeaning::OutOfRange) {
            note(found_[Cause::PositionReset], Circumstance::OutOfRange);
            lostPositions_[partition] = entry.number;
        } else if (entry.meaning == LogMeaning::PositionReset) {
            if (const auto lost = lostPositions_.extract(partition); lost && lost.mapped()) {
                Cost& cost = found_[Cause::PositionReset].cost;
                std::int64_t& sum = entry.number > lost.mapped() ? cost.skipped : cost.duplicates;
                sum = std::min(sum + std::abs(*entry.number - *lost.mapped()), limits::kOffset);
            }
        } else if (entry.meaning == LogMeaning::Truncated) {
            note(found_[Cause::RecordsLost], Circumstance::Unknown);
        } else if (entry.meaning == LogMeaning::RecordUnreadable) {
            Finding& failures = unreadable_[{partition, *entry.number}];
            note(failures, Circumstance::Unknown);
            failures.amount = *entry.number;
        }
    }

    void addCosts() {
        for (const Cause cause : {Cause::PollTimeout, Cause::SessionTimeout, Cause::MemberChurn}) {
            Finding& finding = found_[cause];
            const auto first = std::ranges::find_if(group_.entries, [&](const LogEntry& entry) {
                return finding.times > 0 && logs_.placeOf(entry) == finding.evidence.front();
            });
            finding.cost.rebalances =
                std::ranges::count_if(history_.rebalances, [&](const LoggedRebalance& rebalance) {
                    return first != group_.entries.end() && rebalance.until >= first->time &&
                           !rebalance.hasEmptiedGroup;
                });
        }
        found_[Cause::PollTimeout].cost.failedCommits =
            std::ranges::count(group_.entries, LogMeaning::CommitFailed, &LogEntry::meaning);
    }

    const Logs& logs_;
    const LoggedGroup& group_;
    const LoggedHistory& history_;
    std::map<Cause, Finding> found_;
    /// When the coordinator failed a request of which member.
    std::set<std::pair<std::size_t, LogTime>> refusals_;
    std::set<PartitionName> committed_;
    std::map<PartitionName, std::optional<Offset>> lostPositions_;
    std::map<std::pair<PartitionName, Offset>, Finding> unreadable_;
};

Finding findShrunkenIsrs(const Logs& logs) {
    Finding finding{.cause = Cause::UnderReplicated};
    for (const LogEntry& entry : logs.general) {
        if (entry.meaning == LogMeaning::IsrShrank && !entry.partitions.empty()) {
            finding.addOccurrence(logs.placeOf(entry));
            finding.partitions.insert(entry.partitions.front());
        }
    }
    return finding;
}

} // namespace

Findings findingsOf(const Logs& logs, const std::vector<LoggedHistory>& histories) {
    const Finding missingTopic = findMissingOffsetsTopic(logs);
    Findings findings{findShrunkenIsrs(logs), logs.groups.empty() ? missingTopic : Finding()};
    for (std::size_t index = 0; index < logs.groups.size(); ++index) {
        const LoggedGroup& group = logs.groups[index];
        Findings own = LoggedMemberFindings(logs, group, histories[index]).find();
        own.push_back(missingTopic.times > 0 ? missingTopic : findUnavailableCoordinator(logs, group));
        own.push_back(findCoordinatorMoves(logs, group));
        const GroupType type = group.type();
        for (Finding& finding : own) {
            finding.group = group.id;
            finding.groupType = type;
            findings.push_back(std::move(finding));
        }
    }
    return ranked(std::move(findings));
}

} // namespace lab
