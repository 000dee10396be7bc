#include "broker/kafka/protocol/error_code.h"

#include <algorithm>
#include <array>

namespace lab {

namespace {

struct ErrorKind {
    ErrorCode code;
    std::string_view name;
    bool isRetriable = false;
};

constexpr bool kRetriable = true;

constexpr auto kErrorKinds = std::to_array<ErrorKind>({
    {ErrorCode::TransactionAborted, "TRANSACTION_ABORTED"},
    {ErrorCode::PoisonRecord, "POISON_RECORD"},
    {ErrorCode::LogTruncation, "LOG_TRUNCATION"},
    {ErrorCode::NoOffsetForPartition, "NO_OFFSET_FOR_PARTITION"},
    {ErrorCode::CommitFailed, "COMMIT_FAILED"},
    {ErrorCode::None, "NONE"},
    {ErrorCode::OffsetOutOfRange, "OFFSET_OUT_OF_RANGE"},
    {ErrorCode::CorruptMessage, "CORRUPT_MESSAGE"},
    {ErrorCode::UnknownTopicOrPartition, "UNKNOWN_TOPIC_OR_PARTITION", kRetriable},
    {ErrorCode::LeaderNotAvailable, "LEADER_NOT_AVAILABLE", kRetriable},
    {ErrorCode::NotLeaderOrFollower, "NOT_LEADER_OR_FOLLOWER", kRetriable},
    {ErrorCode::RequestTimedOut, "REQUEST_TIMED_OUT", kRetriable},
    {ErrorCode::BrokerNotAvailable, "BROKER_NOT_AVAILABLE"},
    {ErrorCode::MessageTooLarge, "MESSAGE_TOO_LARGE"},
    {ErrorCode::OffsetMetadataTooLarge, "OFFSET_METADATA_TOO_LARGE"},
    {ErrorCode::NetworkException, "NETWORK_EXCEPTION", kRetriable},
    {ErrorCode::CoordinatorNotAvailable, "COORDINATOR_NOT_AVAILABLE", kRetriable},
    {ErrorCode::NotCoordinator, "NOT_COORDINATOR", kRetriable},
    {ErrorCode::InvalidTopicException, "INVALID_TOPIC_EXCEPTION"},
    {ErrorCode::RecordListTooLarge, "RECORD_LIST_TOO_LARGE"},
    {ErrorCode::NotEnoughReplicas, "NOT_ENOUGH_REPLICAS", kRetriable},
    {ErrorCode::InvalidRequiredAcks, "INVALID_REQUIRED_ACKS"},
    {ErrorCode::IllegalGeneration, "ILLEGAL_GENERATION"},
    {ErrorCode::InconsistentGroupProtocol, "INCONSISTENT_GROUP_PROTOCOL"},
    {ErrorCode::InvalidGroupId, "INVALID_GROUP_ID"},
    {ErrorCode::UnknownMemberId, "UNKNOWN_MEMBER_ID"},
    {ErrorCode::InvalidSessionTimeout, "INVALID_SESSION_TIMEOUT"},
    {ErrorCode::RebalanceInProgress, "REBALANCE_IN_PROGRESS"},
    {ErrorCode::InvalidCommitOffsetSize, "INVALID_COMMIT_OFFSET_SIZE"},
    {ErrorCode::UnsupportedVersion, "UNSUPPORTED_VERSION"},
    {ErrorCode::TopicAlreadyExists, "TOPIC_ALREADY_EXISTS"},
    {ErrorCode::InvalidPartitions, "INVALID_PARTITIONS"},
    {ErrorCode::InvalidReplicationFactor, "INVALID_REPLICATION_FACTOR"},
    {ErrorCode::InvalidReplicaAssignment, "INVALID_REPLICA_ASSIGNMENT"},
    {ErrorCode::InvalidConfig, "INVALID_CONFIG"},
    {ErrorCode::NotController, "NOT_CONTROLLER", kRetriable},
    {ErrorCode::InvalidRequest, "INVALID_REQUEST"},
    {ErrorCode::PolicyViolation, "POLICY_VIOLATION"},
    {ErrorCode::OutOfOrderSequenceNumber, "OUT_OF_ORDER_SEQUENCE_NUMBER"},
    {ErrorCode::InvalidProducerEpoch, "INVALID_PRODUCER_EPOCH"},
    {ErrorCode::InvalidTxnState, "INVALID_TXN_STATE"},
    {ErrorCode::InvalidProducerIdMapping, "INVALID_PRODUCER_ID_MAPPING"},
    {ErrorCode::InvalidTransactionTimeout, "INVALID_TRANSACTION_TIMEOUT"},
    {ErrorCode::ConcurrentTransactions, "CONCURRENT_TRANSACTIONS", kRetriable},
    {ErrorCode::TransactionCoordinatorFenced, "TRANSACTION_COORDINATOR_FENCED"},
    {ErrorCode::TransactionalIdAuthorizationFailed, "TRANSACTIONAL_ID_AUTHORIZATION_FAILED"},
    {ErrorCode::OperationNotAttempted, "OPERATION_NOT_ATTEMPTED"},
    {ErrorCode::NonEmptyGroup, "NON_EMPTY_GROUP"},
    {ErrorCode::GroupIdNotFound, "GROUP_ID_NOT_FOUND"},
    {ErrorCode::FetchSessionIdNotFound, "FETCH_SESSION_ID_NOT_FOUND", kRetriable},
    {ErrorCode::FencedLeaderEpoch, "FENCED_LEADER_EPOCH", kRetriable},
    {ErrorCode::UnknownLeaderEpoch, "UNKNOWN_LEADER_EPOCH", kRetriable},
    {ErrorCode::UnsupportedCompressionType, "UNSUPPORTED_COMPRESSION_TYPE"},
    {ErrorCode::OffsetNotAvailable, "OFFSET_NOT_AVAILABLE", kRetriable},
    {ErrorCode::MemberIdRequired, "MEMBER_ID_REQUIRED"},
    {ErrorCode::PreferredLeaderNotAvailable, "PREFERRED_LEADER_NOT_AVAILABLE"},
    {ErrorCode::GroupMaxSizeReached, "GROUP_MAX_SIZE_REACHED"},
    {ErrorCode::FencedInstanceId, "FENCED_INSTANCE_ID"},
    {ErrorCode::EligibleLeadersNotAvailable, "ELIGIBLE_LEADERS_NOT_AVAILABLE"},
    {ErrorCode::ElectionNotNeeded, "ELECTION_NOT_NEEDED"},
    {ErrorCode::NoReassignmentInProgress, "NO_REASSIGNMENT_IN_PROGRESS"},
    {ErrorCode::GroupSubscribedToTopic, "GROUP_SUBSCRIBED_TO_TOPIC"},
    {ErrorCode::InvalidRecord, "INVALID_RECORD"},
    {ErrorCode::UnstableOffsetCommit, "UNSTABLE_OFFSET_COMMIT", kRetriable},
    {ErrorCode::ProducerFenced, "PRODUCER_FENCED"},
    {ErrorCode::UnknownTopicId, "UNKNOWN_TOPIC_ID"},
    {ErrorCode::TransactionalIdNotFound, "TRANSACTIONAL_ID_NOT_FOUND"},
    {ErrorCode::FencedMemberEpoch, "FENCED_MEMBER_EPOCH"},
    {ErrorCode::UnreleasedInstanceId, "UNRELEASED_INSTANCE_ID"},
    {ErrorCode::UnsupportedAssignor, "UNSUPPORTED_ASSIGNOR"},
    {ErrorCode::StaleMemberEpoch, "STALE_MEMBER_EPOCH"},
    {ErrorCode::MismatchedEndpointType, "MISMATCHED_ENDPOINT_TYPE"},
    {ErrorCode::TransactionAbortable, "TRANSACTION_ABORTABLE"},
    {ErrorCode::InvalidRecordState, "INVALID_RECORD_STATE"},
    {ErrorCode::ShareSessionNotFound, "SHARE_SESSION_NOT_FOUND", kRetriable},
    {ErrorCode::InvalidShareSessionEpoch, "INVALID_SHARE_SESSION_EPOCH", kRetriable},
    {ErrorCode::InvalidRegularExpression, "INVALID_REGULAR_EXPRESSION"},
});

const ErrorKind& kindOf(ErrorCode error) {
    static constexpr ErrorKind kUnknown{ErrorCode::UnknownServerError, "UNKNOWN_SERVER_ERROR"};
    const auto found = std::ranges::find(kErrorKinds, error, &ErrorKind::code);
    return found != kErrorKinds.end() ? *found : kUnknown;
}

} // namespace

std::string_view nameOf(ErrorCode error) {
    return kindOf(error).name;
}

bool isRetriable(ErrorCode error) {
    return kindOf(error).isRetriable;
}

} // namespace lab
