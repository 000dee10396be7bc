#include "broker/protocol/error_code.h"

namespace lab {

std::string_view nameOf(ErrorCode error) {
    switch (error) {
    case ErrorCode::NoOffsetForPartition:
        return "NO_OFFSET_FOR_PARTITION";
    case ErrorCode::CommitFailed:
        return "COMMIT_FAILED";
    case ErrorCode::None:
        return "NONE";
    case ErrorCode::OffsetOutOfRange:
        return "OFFSET_OUT_OF_RANGE";
    case ErrorCode::UnknownTopicOrPartition:
        return "UNKNOWN_TOPIC_OR_PARTITION";
    case ErrorCode::NotLeaderOrFollower:
        return "NOT_LEADER_OR_FOLLOWER";
    case ErrorCode::RequestTimedOut:
        return "REQUEST_TIMED_OUT";
    case ErrorCode::NetworkException:
        return "NETWORK_EXCEPTION";
    case ErrorCode::NotCoordinator:
        return "NOT_COORDINATOR";
    case ErrorCode::IllegalGeneration:
        return "ILLEGAL_GENERATION";
    case ErrorCode::InconsistentGroupProtocol:
        return "INCONSISTENT_GROUP_PROTOCOL";
    case ErrorCode::UnknownMemberId:
        return "UNKNOWN_MEMBER_ID";
    case ErrorCode::InvalidSessionTimeout:
        return "INVALID_SESSION_TIMEOUT";
    case ErrorCode::RebalanceInProgress:
        return "REBALANCE_IN_PROGRESS";
    case ErrorCode::InvalidPartitions:
        return "INVALID_PARTITIONS";
    case ErrorCode::OutOfOrderSequenceNumber:
        return "OUT_OF_ORDER_SEQUENCE_NUMBER";
    case ErrorCode::InvalidProducerEpoch:
        return "INVALID_PRODUCER_EPOCH";
    case ErrorCode::NonEmptyGroup:
        return "NON_EMPTY_GROUP";
    case ErrorCode::MemberIdRequired:
        return "MEMBER_ID_REQUIRED";
    case ErrorCode::GroupMaxSizeReached:
        return "GROUP_MAX_SIZE_REACHED";
    case ErrorCode::FencedInstanceId:
        return "FENCED_INSTANCE_ID";
    }
    return "UNKNOWN_SERVER_ERROR";
}

bool isRetriable(ErrorCode error) {
    return error == ErrorCode::UnknownTopicOrPartition || error == ErrorCode::NotLeaderOrFollower ||
           error == ErrorCode::NotCoordinator || error == ErrorCode::RequestTimedOut ||
           error == ErrorCode::NetworkException;
}

} // namespace lab
