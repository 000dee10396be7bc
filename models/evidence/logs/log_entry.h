#pragma once

#include "broker/core/names.h"
#include "broker/core/time.h"

#include <QString>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lab {

enum class LogWriter {
    /// The Java consumer, after "[Consumer clientId=..., groupId=...]".
    Java,
    /// The Java client, without that prefix.
    JavaUnprefixed,
    Librdkafka,
    KafkaPython,
    Broker,
};

/// What a line of a log says.
enum class LogMeaning {
    // Routine.
    ConsumerConfigFollows,
    OtherConfigFollows,
    ClientVersion,
    BrokerStarted,
    Subscribed,
    TopicSize,
    ClusterReached,
    CoordinatorIs,
    /// A broker has read the group from __consumer_offsets, as it does after a failover and at its start.
    GroupLoaded,
    OffsetsTopicRequested,
    OffsetsTopicReady,
    /// The coordinator has a new member.
    MemberAdded,
    RebalanceBegins,
    /// A member has a new generation or epoch.
    Joined,
    /// The group has.
    Stabilized,
    Emptied,
    /// A line that has a generation or epoch, and says nothing else.
    GenerationMentioned,
    Assigned,
    Revoked,
    StartsFromCommit,
    HasNoCommit,
    PositionReset,
    /// A member leaves because it is closed.
    Closed,
    /// A member leaves, and does not say why.
    Left,
    /// A consumer's close() is over. It is all that a static member says.
    Ended,
    BrokerUnreachable,
    CoordinatorLost,
    CoordinatorNotFound,

    // Trouble.
    LatePoll,
    MissedRebalance,
    /// The coordinator has removed a member for its silence.
    SessionExpired,
    /// A member has had no answer for a whole session.
    SessionLapsed,
    /// The coordinator does not know a member any more.
    MemberUnknown,
    PartitionsLost,
    CommitFailed,
    Fenced,
    InstanceIdUnreleased,
    NoCommonAssignor,
    CoordinatorRefuses,
    OffsetsTopicMissing,
    OffsetsWriteFailed,
    OutOfRange,
    Truncated,
    RecordUnreadable,
    IsrShrank,
};

constexpr bool isTrouble(LogMeaning meaning) {
    return meaning >= LogMeaning::LatePoll;
}

/// A time as a log gives it: since 1970, or since midnight if the log has no dates.
using LogTime = std::chrono::sys_time<Duration>;

/// A line that has been understood. Whatever it does not say is empty.
struct LogEntry {
    bool isOfBroker() const { return writer == LogWriter::Broker; }

    LogMeaning meaning = LogMeaning::GenerationMentioned;
    LogWriter writer = LogWriter::Java;
    /// The index of the LogSource.
    std::size_t source = 0;
    std::int64_t line = 0;
    LogTime time;
    /// Kafka's message, without what the application's logging has put around it.
    std::string text;

    std::string group;
    std::string clientId;
    std::string instanceId;
    std::string memberId;
    /// For a line that names several. The reader makes an entry of each.
    std::vector<std::string> memberIds;
    std::string strategy;
    std::string reason;
    /// A generation, or under KIP-848 an epoch. It is 0 if there is none.
    std::int32_t generation = 0;
    bool isOfConsumerProtocol = false;
    /// An offset, a broker's id, a count or a time, as the meaning has it.
    std::optional<std::int64_t> number;
    /// The partition of __consumer_offsets that a broker's line is about.
    std::optional<std::int32_t> offsetsPartition;
    std::vector<std::string> topics;
    std::vector<PartitionName> partitions;
    /// The index among its group's members, once that is known.
    std::optional<std::size_t> member;
};

/// The output of one process: a file, or one pod's lines in a file.
struct LogSource {
    QString file;
    std::string pod;
    /// The time of its last line, understood or not.
    std::optional<LogTime> end;
};

} // namespace lab
