#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// Kafka's error codes. Those below -1 never travel: they are exceptions that the Java client raises itself.
enum class ErrorCode : std::int16_t {
    LogTruncation = -4,
    NoOffsetForPartition = -3,
    CommitFailed = -2,
    UnknownServerError = -1,
    None = 0,
    OffsetOutOfRange = 1,
    UnknownTopicOrPartition = 3,
    LeaderNotAvailable = 5,
    NotLeaderOrFollower = 6,
    RequestTimedOut = 7,
    MessageTooLarge = 10,
    NetworkException = 13,
    CoordinatorNotAvailable = 15,
    NotCoordinator = 16,
    RecordListTooLarge = 18,
    NotEnoughReplicas = 19,
    IllegalGeneration = 22,
    InconsistentGroupProtocol = 23,
    UnknownMemberId = 25,
    InvalidSessionTimeout = 26,
    RebalanceInProgress = 27,
    InvalidCommitOffsetSize = 28,
    InvalidPartitions = 37,
    InvalidReplicaAssignment = 39,
    NotController = 41,
    OutOfOrderSequenceNumber = 45,
    InvalidProducerEpoch = 47,
    NonEmptyGroup = 68,
    GroupIdNotFound = 69,
    FetchSessionIdNotFound = 70,
    FencedLeaderEpoch = 74,
    UnknownLeaderEpoch = 75,
    OffsetNotAvailable = 78,
    MemberIdRequired = 79,
    GroupMaxSizeReached = 81,
    FencedInstanceId = 82,
    InvalidRecord = 87,
    FencedMemberEpoch = 110,
    UnreleasedInstanceId = 111,
    UnsupportedAssignor = 112,
    StaleMemberEpoch = 113,
};

/// As Kafka spells it: "UNKNOWN_MEMBER_ID".
std::string_view nameOf(ErrorCode error);

/// Whether the same request may succeed later, or at another broker.
bool isRetriable(ErrorCode error);

} // namespace lab
