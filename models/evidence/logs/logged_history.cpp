#include "models/evidence/logs/logged_history.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <utility>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// One event gives several lines, in several logs, within this time.
constexpr Duration kOneEvent = 5s;

/// Whether the lines around the entry show that the coordinator was away, and not the member.
bool isNearCoordinatorTrouble(const std::vector<LogTime>& troubles, const LogEntry& entry) {
    const auto near = std::ranges::lower_bound(troubles, entry.time - 1min);
    return near != troubles.end() && *near <= entry.time + kOneEvent;
}

class HistoryWriter {
public:
    HistoryWriter(const LoggedGroup& group, const Logs& logs)
        : group_(group), logs_(logs), lastIds_(group.members.size()) {
        history_.stays.resize(group.members.size());
        for (const LogEntry& entry : group.entries) {
            if (entry.meaning == LogMeaning::BrokerUnreachable ||
                entry.meaning == LogMeaning::CoordinatorRefuses ||
                entry.meaning == LogMeaning::CoordinatorNotFound) {
                coordinatorTroubles_.push_back(entry.time);
            }
        }
    }

    LoggedHistory write() {
        history_.from = group_.entries.front().time;
        history_.until = group_.entries.back().time;
        for (index_ = 0; index_ < group_.entries.size(); ++index_) {
            if (entry().member) {
                followMember();
            }
            followGroup();
        }
        closeOpenStays();
        return std::move(history_);
    }

private:
    const LogEntry& entry() const { return group_.entries[index_]; }
    std::vector<Stay>& stays() { return history_.stays[*entry().member]; }

    std::optional<Departure> departureShown() const {
        static const std::map<LogMeaning, Departure> kDepartures{
            {LogMeaning::Closed, Departure::Closed},
            {LogMeaning::Left, Departure::Left},
            {LogMeaning::Ended, Departure::ClosedAsStaticMember},
            {LogMeaning::LatePoll, Departure::LatePoll},
            {LogMeaning::MissedRebalance, Departure::MissedRebalance},
            {LogMeaning::SessionExpired, Departure::Silence},
            {LogMeaning::SessionLapsed, Departure::Silence},
            {LogMeaning::MemberUnknown, Departure::Silence},
            {LogMeaning::Fenced, Departure::Fenced},
            {LogMeaning::InstanceIdUnreleased, Departure::Fenced},
            {LogMeaning::NoCommonAssignor, Departure::Refused},
        };
        const auto found = kDepartures.find(entry().meaning);
        if (found == kDepartures.end() || (entry().meaning == LogMeaning::SessionLapsed &&
                                           isNearCoordinatorTrouble(coordinatorTroubles_, entry()))) {
            return std::nullopt;
        }
        const bool isStatic = !group_.members[*entry().member].instanceId.empty();
        return found->second == Departure::Closed && isStatic ? Departure::ClosedAsStaticMember
                                                              : found->second;
    }

    void followMember() {
        const LogMeaning meaning = entry().meaning;
        if (const std::optional<Departure> departure = departureShown()) {
            depart(*departure);
        } else if (meaning == LogMeaning::Subscribed || meaning == LogMeaning::MemberAdded ||
                   meaning == LogMeaning::Joined || meaning == LogMeaning::Assigned) {
            arrive();
        }
        if (!stays().empty() && !stays().back().departure &&
            (meaning == LogMeaning::Assigned || meaning == LogMeaning::Revoked ||
             meaning == LogMeaning::PartitionsLost)) {
            changeOwned(stays().back());
        }
        lastIds_[*entry().member] = entry().memberId.empty() ? lastIds_[*entry().member] : entry().memberId;
    }

    void arrive() {
        const bool isNewProcess = entry().meaning == LogMeaning::Subscribed;
        if (!stays().empty() && !stays().back().departure) {
            // Only a second process subscribes again after it has owned something. The first has ended
            // unseen.
            if (!isNewProcess || stays().back().owned.empty()) {
                return;
            }
            stays().back().until = entry().time;
        }
        // A KIP-848 member keeps its id for as long as its process lives, so one that is back with it has not
        // closed.
        if (!stays().empty() && stays().back().departure == Departure::Left &&
            entry().meaning == LogMeaning::MemberAdded && entry().memberId == lastIds_[*entry().member]) {
            stays().back().departure = Departure::LatePoll;
        }
        const bool isArrival = !stays().empty() || isNewProcess || entry().meaning == LogMeaning::MemberAdded;
        stays().push_back({.from = entry().time,
                           .until = LogTime::max(),
                           .isArrival = isArrival,
                           .isNewProcess = isNewProcess});
        if (isArrival && !cause_.member) {
            cause_ = {.entry = index_, .member = entry().member};
        }
    }

    void depart(Departure departure) {
        if (stays().empty() || isAnotherDeparture(stays().back())) {
            stays().push_back({.from = entry().time, .until = entry().time});
        }
        Stay& stay = stays().back();
        const bool hadItsPlace = !stay.departure || stay.departure == Departure::ClosedAsStaticMember;
        if (!stay.departure) {
            stay.until = entry().time;
        }
        if (!stay.departure || explains(departure, stay)) {
            stay.departure = departure;
        }
        stay.evidence.push_back(index_);
        if (stay.departure != Departure::ClosedAsStaticMember && stay.departure != Departure::Refused &&
            stay.departure != Departure::Fenced && hadItsPlace) {
            const bool isAnother = cause_.departure && cause_.member != entry().member;
            cause_ = {.entry = index_,
                      .member = entry().member,
                      .departure = departure,
                      .otherDepartures = cause_.otherDepartures + (isAnother ? 1 : 0)};
        } else if (cause_.member == entry().member && cause_.departure) {
            cause_.departure = stay.departure;
        }
    }

    /// A log of warnings alone shows each departure, and no return between them.
    bool isAnotherDeparture(const Stay& last) const {
        return std::ranges::any_of(
            last.evidence | std::views::take(Finding::kMostEvidence), [this](std::size_t index) {
                const LogEntry& earlier = group_.entries[index];
                return earlier.meaning == entry().meaning && earlier.source == entry().source &&
                       earlier.meaning != LogMeaning::MemberUnknown &&
                       entry().time - earlier.time > kOneEvent;
            });
    }

    /// Whether the later line gives the true reason for a departure that an earlier one has shown.
    bool explains(Departure later, const Stay& stay) const {
        if (stay.departure == Departure::ClosedAsStaticMember) {
            return later == Departure::Silence;
        }
        if (stay.departure == Departure::MissedRebalance) {
            return later == Departure::LatePoll;
        }
        const bool isVague = stay.departure == Departure::Left ||
                             (stay.departure == Departure::Closed && later == Departure::LatePoll);
        return isVague && entry().time - stay.until <= kOneEvent &&
               (later == Departure::LatePoll || later == Departure::Closed || later == Departure::Fenced);
    }

    void changeOwned(Stay& stay) const {
        // librdkafka has a line for each partition.
        if (stay.owned.empty() || entry().time - stay.owned.back().from >= 10ms) {
            stay.owned.push_back({entry().time, stay.owned.empty() ? std::set<PartitionName>()
                                                                   : stay.owned.back().partitions});
        }
        std::set<PartitionName>& partitions = stay.owned.back().partitions;
        for (const PartitionName& partition : entry().partitions) {
            if (entry().meaning == LogMeaning::Assigned) {
                partitions.insert(partition);
            } else {
                partitions.erase(partition);
            }
        }
        if (stay.owned.size() > 1 && stay.owned[stay.owned.size() - 2].partitions == partitions) {
            stay.owned.pop_back();
        }
    }

    void followGroup() {
        const LogMeaning meaning = entry().meaning;
        if (meaning == LogMeaning::RebalanceBegins || meaning == LogMeaning::MemberAdded) {
            begunAt_ = std::min(begunAt_, entry().time);
            // This reason only says that somebody else has caused a rebalance.
            if (!cause_.member && !hasReason_ && !entry().reason.empty() &&
                entry().reason.find("already rebalancing") == std::string::npos &&
                entry().reason != "rebalance in progress") {
                cause_.entry = index_;
                hasReason_ = true;
            }
        }
        const bool endsRebalance = meaning == LogMeaning::Joined || meaning == LogMeaning::Stabilized ||
                                   meaning == LogMeaning::Emptied;
        if (endsRebalance && entry().generation > 0 && reached_.insert(entry().generation).second) {
            history_.rebalances.push_back({std::min(begunAt_, entry().time), entry().time, entry().generation,
                                           entry().isOfConsumerProtocol, meaning == LogMeaning::Emptied,
                                           cause_.member || hasReason_ ? cause_.entry : index_, cause_.member,
                                           cause_.departure, cause_.otherDepartures});
            cause_ = {};
            hasReason_ = false;
            begunAt_ = LogTime::max();
        }
    }

    void closeOpenStays() {
        LogTime brokersEnd = history_.from;
        for (const LogEntry& each : group_.entries) {
            const LogTime end = std::max(logs_.sources[each.source].end.value_or(each.time), each.time);
            history_.until = std::max(history_.until, end);
            brokersEnd = each.isOfBroker() ? std::max(brokersEnd, end) : brokersEnd;
            if (each.member && !each.isOfBroker()) {
                ownEnds_[*each.member] = end;
            }
        }
        for (std::size_t member = 0; member < history_.stays.size(); ++member) {
            if (std::vector<Stay>& own = history_.stays[member]; !own.empty() && !own.back().departure) {
                own.back().until =
                    std::max(ownEnds_.contains(member) ? ownEnds_.at(member) : brokersEnd, own.back().from);
            }
        }
    }

    const LoggedGroup& group_;
    const Logs& logs_;
    LoggedHistory history_;
    std::size_t index_ = 0;
    std::vector<LogTime> coordinatorTroubles_;
    std::vector<std::string> lastIds_;
    std::map<std::size_t, LogTime> ownEnds_;
    std::set<std::int32_t> reached_;
    // What is known so far of the next rebalance.
    LoggedRebalance cause_;
    bool hasReason_ = false;
    LogTime begunAt_ = LogTime::max();
};

} // namespace

LoggedHistory LoggedHistory::of(const LoggedGroup& group, const Logs& logs) {
    return HistoryWriter(group, logs).write();
}

} // namespace lab
