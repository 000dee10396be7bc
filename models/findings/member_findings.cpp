#include "models/findings/member_findings.h"

#include "models/run/group_figures.h"

#include <algorithm>

namespace lab {

MemberFindings::MemberFindings(const Snapshot& snapshot, const GroupView& group)
    : snapshot_(snapshot), group_(group) {
    for (const ConsumerView& consumer : group.consumers) {
        members_[consumer.node].view = &consumer;
    }
}

void MemberFindings::add(const Event& event) {
    if (const auto* change = event.as<event::ProcessChanged>()) {
        onProcessChanged(event.at, *change);
    } else if (const auto* joined = event.as<event::MemberJoined>();
               joined != nullptr && members_.contains(joined->member)) {
        members_.at(joined->member).joinedAt = event.at;
        restarts_.onArrival(members_.at(joined->member).view->config.clientId);
    } else if (const auto* removal = event.as<event::MemberRemoved>();
               removal != nullptr && members_.contains(removal->member)) {
        onRemoved(event.at, *removal);
    } else if (const auto* error = event.as<event::ClientError>()) {
        onError(event.at, *error);
    } else if (const auto* expiry = event.as<event::OffsetsExpired>()) {
        expired_.insert(expiry->partitions.begin(), expiry->partitions.end());
    } else if (const auto* ran = event.as<event::CallbackRan>();
               ran != nullptr && ran->callback == RebalanceCallback::Assigned) {
        onAssigned(event.at, *ran);
    } else if (const auto* failure = event.as<event::ProcessingFailed>();
               failure != nullptr && failure->reaction == OnError::Crash) {
        onCrash(event.at, *failure);
    }
}

Findings MemberFindings::findings() const {
    std::map<Cause, Finding> found = found_;
    addPendingSessions(found[Cause::SessionTimeout]);
    found[Cause::MemberChurn] = restarts_.churn();
    if (!crashes_.empty()) {
        const Finding& worst = std::ranges::max_element(crashes_, {}, [](const auto& entry) {
                                   return entry.second.times;
                               })->second;
        found[Cause::CrashLoop] = worst.times > 1 ? worst : Finding();
    }

    for (const Cause cause : {Cause::SessionTimeout, Cause::PollTimeout, Cause::MemberChurn, Cause::CrashLoop,
                              Cause::PositionReset}) {
        found[cause].cost.duplicates = group_.totals.duplicates;
    }
    found[Cause::SessionTimeout].cost.stall = longestStallOf(found[Cause::SessionTimeout]);
    for (Finding* finding : {&found[Cause::PollTimeout], &found[Cause::MemberChurn]}) {
        const Instant since = finding->times > 0 ? *finding->evidence.front().at : kNever;
        finding->cost.rebalances = rebalancesSince(group_, since);
        finding->cost.stall = finding->times > 0 && snapshot_.can.showTotals
                                  ? longestRecovery(group_, since, snapshot_.now)
                                  : Duration();
    }
    found[Cause::PollTimeout].cost.failedCommits = failedCommits_;
    found[Cause::PositionReset].cost.skipped = group_.totals.skipped;
    if (found[Cause::PositionReset].circumstance == Circumstance::Expired &&
        found[Cause::PositionReset].cost == Cost()) {
        found.erase(Cause::PositionReset);
    }

    Findings findings;
    for (auto& [cause, finding] : found) {
        finding.cause = cause;
        findings.push_back(std::move(finding));
    }
    return findings;
}

void MemberFindings::onProcessChanged(Instant at, const event::ProcessChanged& change) {
    Member& member = members_.at(change.node);

    if (change.state == ProcessState::Running) {
        member.backAt = at;
        member.hasRestarted =
            member.hasRestarted || (member.absence && member.absence != ProcessState::Frozen);
    } else if (change.state != ProcessState::Starting && change.state != ProcessState::Closing) {
        member.absence = change.state;
        member.backAt = kNever;
    }
}

void MemberFindings::onRemoved(Instant at, const event::MemberRemoved& removal) {
    const Member& member = members_.at(removal.member);
    const ConsumerConfig& config = member.view->config;
    const std::optional<Circumstance> silence = silenceOf(member, at);
    if (removal.reason == RemovalReason::Left || removal.reason == RemovalReason::Unseen) {
        // A real client may leave for a late poll without saying so, and then goes on running.
        const bool isKnown = removal.reason == RemovalReason::Left && !member.view->isReal();
        restarts_.onClose(config.clientId, {at},
                          isKnown ? Circumstance::Closed : Circumstance::NoReasonGiven);
        return;
    }
    const bool isReal = member.view->isReal();
    const bool hasMissedRebalance = removal.reason == RemovalReason::RebalanceTimeout;
    // A static member that polls too late only stops its heartbeats, so the coordinator sees a session run
    // out.
    const bool isLate = removal.reason == RemovalReason::PollTimeout ||
                        (!silence && (hasMissedRebalance || (config.instanceId && !isReal)));
    Finding& finding =
        isLate ? note(Cause::PollTimeout, removal.member, at,
                      hasMissedRebalance && isReal ? Circumstance::SlowOrDead : Circumstance::Unknown)
               : note(Cause::SessionTimeout, removal.member, at, silence.value_or(Circumstance::Unknown));
    finding.missedRebalances += hasMissedRebalance ? 1 : 0;
    finding.limit =
        isReal ? std::nullopt : std::optional(isLate ? config.maxPollInterval : config.sessionTimeout);
}

void MemberFindings::onError(Instant at, const event::ClientError& error) {
    if (error.error == ErrorCode::FencedInstanceId || error.error == ErrorCode::UnreleasedInstanceId) {
        note(Cause::StaticFenced, error.client, at, conflictOf(members_.at(error.client), error.error));
    } else if (error.error == ErrorCode::InconsistentGroupProtocol ||
               error.error == ErrorCode::UnsupportedAssignor) {
        note(Cause::NoCommonAssignor, error.client, at);
    } else if (error.error == ErrorCode::OffsetOutOfRange) {
        note(Cause::PositionReset, error.client, at, Circumstance::OutOfRange);
    } else if (error.error == ErrorCode::CommitFailed) {
        ++failedCommits_;
    }
}

void MemberFindings::onAssigned(Instant at, const event::CallbackRan& ran) {
    for (const TopicPartition partition : ran.partitions) {
        if (expired_.erase(partition) > 0 && members_.contains(ran.member)) {
            note(Cause::PositionReset, ran.member, at, Circumstance::Expired)
                .partitions.insert(snapshot_.names->nameOf(partition));
        }
    }
}

void MemberFindings::onCrash(Instant at, const event::ProcessingFailed& failure) {
    Finding& finding = crashes_[{failure.partition, failure.offset}];
    finding.addOccurrence({at});
    finding.members.insert(members_.at(failure.member).view->config.clientId);
    finding.partitions = {snapshot_.names->nameOf(failure.partition)};
    finding.amount = failure.offset;
}

std::optional<Circumstance> MemberFindings::silenceOf(const Member& member, Instant until) const {
    // The session of a process that has ended may run out while its successor runs.
    const bool wasAway = member.absence && member.backAt > until - member.view->config.sessionTimeout;
    if (wasAway && member.absence == ProcessState::Frozen) {
        return Circumstance::Frozen;
    }
    if (wasAway) {
        return member.absence == ProcessState::Closed && member.view->config.instanceId
                   ? Circumstance::StaticMemberClosed
                   : Circumstance::ProcessEnded;
    }
    // What is left of failures is cut links, and brokers that could not be reached.
    const bool wasCutOff =
        std::ranges::any_of(snapshot_.cluster.history.failures, [&](const Failure& failure) {
            return failure.at >= member.joinedAt && failure.at <= until &&
                   (failure.node == member.view->node || !failure.group);
        });
    return wasCutOff ? std::optional(Circumstance::CutOff) : std::nullopt;
}

/// Who had the instance id for which the member was shut out.
Circumstance MemberFindings::conflictOf(const Member& member, ErrorCode error) const {
    if (!member.hasRestarted && !group_.mayShareInstanceId(*member.view)) {
        return Circumstance::OwnInstanceId;
    }
    return error == ErrorCode::UnreleasedInstanceId ? Circumstance::InstanceIdUnreleased
                                                    : Circumstance::Unknown;
}

/// A static member that has closed is expected back, so it is no trouble yet.
void MemberFindings::addPendingSessions(Finding& finding) const {
    if (finding.times > 0) {
        return;
    }
    for (const auto& [node, member] : members_) {
        const std::optional<Circumstance> silence =
            member.view->isAbsent ? silenceOf(member, snapshot_.now) : std::nullopt;
        if (silence && silence != Circumstance::StaticMemberClosed && member.view->sessionEnds) {
            finding.addOccurrence({silence == Circumstance::CutOff ? snapshot_.now : member.view->stateSince},
                                  *silence);
            finding.members.insert(member.view->config.clientId);
            finding.limit = member.view->sessionTimeout;
            finding.isPending = true;
        }
    }
}

/// The longest time from the failure of one of the finding's members until a partition of it was read again.
Duration MemberFindings::longestStallOf(const Finding& finding) const {
    Duration longest{};
    for (const Failure& failure : snapshot_.cluster.history.failures) {
        const auto member = members_.find(failure.node);
        const std::optional<Instant> end = failure.replaced && failure.readAgain
                                               ? std::min(failure.replaced, failure.readAgain)
                                               : failure.replaced;
        if (member != members_.end() && finding.members.contains(member->second.view->config.clientId) &&
            failure.hadPartitions && end && !failure.hasEmptiedGroup &&
            !hasTopicWithoutOwner(member->second)) {
            longest = std::max(longest, *end - failure.at);
        }
    }
    // In a share group the other members of a partition read on.
    return group_.isShare() ? std::min(longest, longestRecovery(group_, kStart, snapshot_.now)) : longest;
}

/// Then the pause has not ended with the rebalance, and its length is not known.
bool MemberFindings::hasTopicWithoutOwner(const Member& member) const {
    const auto isLeftOver = [&](const PartitionView& partition) {
        return !partition.owner && !partition.assignedTo && member.view->spec.topics &&
               contains(*member.view->spec.topics, snapshot_.names->nameOf(partition.id).topic);
    };
    return group_.state == GroupState::Stable && std::ranges::any_of(group_.partitions, isLeftOver);
}

Finding& MemberFindings::note(Cause cause, NodeId member, Instant at, Circumstance how) {
    Finding& finding = found_[cause];
    finding.addOccurrence({at}, how);
    finding.members.insert(members_.at(member).view->config.clientId);
    return finding;
}

} // namespace lab
