#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace lab {

/// What can be wrong. The most harmful comes first, and a cause before its symptoms.
enum class Cause {
    RecordsLost,
    CoordinatorUnavailable,
    OfflinePartition,
    PositionReset,
    CrashLoop,
    NoCommonAssignor,
    StaticFenced,
    PollTimeout,
    OpenTransaction,
    SessionTimeout,
    MemberChurn,
    UnownedLag,
    HotPartition,
    SlowConsumer,
    CoordinatorMoved,
    UnderReplicated,
    Skew,
    IdleMembers,
    MarkerLag,
};

struct CauseInfo {
    /// Scripts read it, so it is never translated.
    std::string_view name;
    /// The id of the lesson that explains it.
    std::string_view lesson;
    /// The keys of the settings that matter, with commas between them.
    std::string_view settings;
};

/// One entry for each Cause, in the order of the enumeration.
inline constexpr std::array kCauses{
    CauseInfo{"records-lost", "leader-failover", "acks,min.insync.replicas,unclean.leader.election.enable"},
    CauseInfo{"coordinator-unavailable", "consumer-offsets",
              "offsets.topic.replication.factor,min.insync.replicas"},
    CauseInfo{"offline-partition", "leader-failover",
              "default.replication.factor,unclean.leader.election.enable"},
    CauseInfo{"offset-reset", "duplicates-and-skips",
              "auto.offset.reset,retention.ms,offsets.retention.minutes"},
    CauseInfo{"crash-loop", "poison-record", ""},
    CauseInfo{"no-common-assignor", "sticky", "partition.assignment.strategy"},
    CauseInfo{"static-fenced", "static-and-kip-848", "group.instance.id"},
    CauseInfo{"poll-timeout", "slow-consumer", "max.poll.interval.ms,max.poll.records"},
    CauseInfo{"open-transaction", "transactions", "transaction.timeout.ms,isolation.level"},
    CauseInfo{"session-timeout", "kill-a-consumer", "session.timeout.ms,heartbeat.interval.ms"},
    CauseInfo{"member-churn", "static-and-kip-848",
              "group.instance.id,partition.assignment.strategy,group.protocol"},
    CauseInfo{"unowned-lag", "rebalance-triggers", ""},
    CauseInfo{"hot-partition", "keys", "partitioner.class,partitioner.ignore.keys"},
    CauseInfo{"slow-consumer", "pull", ""},
    CauseInfo{"coordinator-moved", "consumer-offsets", "broker.session.timeout.ms"},
    CauseInfo{"under-replicated", "replicas", "min.insync.replicas,replica.lag.time.max.ms"},
    CauseInfo{"skew", "range", "partition.assignment.strategy"},
    CauseInfo{"idle-members", "topics-and-groups", "partition.assignment.strategy"},
    CauseInfo{"marker-lag", "transactions", ""},
};

constexpr const CauseInfo& infoOf(Cause cause) {
    return kCauses.at(static_cast<std::size_t>(cause));
}

} // namespace lab
