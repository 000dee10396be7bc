#pragma once

#include <cstdint>
#include <string_view>

namespace lab {

/// Kafka's error codes. The negative ones never travel: they are exceptions that the Java client raises
/// itself.
enum class ErrorCode : std::int16_t {
    NoOffsetForPartition = -3,
    CommitFailed = -2,
    None = 0,
    OffsetOutOfRange = 1,
    UnknownTopicOrPartition = 3,
    NotLeaderOrFollower = 6,
    RequestTimedOut = 7,
    NetworkException = 13,
    NotCoordinator = 16,
    IllegalGeneration = 22,
    InconsistentGroupProtocol = 23,
    UnknownMemberId = 25,
    InvalidSessionTimeout = 26,
    RebalanceInProgress = 27,
    InvalidPartitions = 37,
    OutOfOrderSequenceNumber = 45,
    InvalidProducerEpoch = 47,
    NonEmptyGroup = 68,
    MemberIdRequired = 79,
    GroupMaxSizeReached = 81,
    FencedInstanceId = 82,
};

/// As Kafka spells it: "UNKNOWN_MEMBER_ID".
std::string_view nameOf(ErrorCode error);

/// Whether the request did not reach the right broker, or its answer did not come back.
bool isRetriable(ErrorCode error);

} // namespace lab
