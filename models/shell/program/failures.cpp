#include "models/shell/program/failures.h"

#include "models/text/words.h"

#include <array>

namespace lab::shell {

namespace {

/// Kafka: Errors.
struct JavaError {
    ErrorCode code;
    const char* message;
    /// Null if the class is named after the code, as InvalidConfigException would be after INVALID_CONFIG.
    const char* className = nullptr;
};

constexpr auto kJavaErrors = std::to_array<JavaError>({
    {ErrorCode::OffsetOutOfRange,
     "The requested offset is not within the range of offsets maintained by the server."},
    {ErrorCode::UnknownTopicOrPartition, "This server does not host this topic-partition."},
    {ErrorCode::LeaderNotAvailable,
     "There is no leader for this topic-partition as we are in the middle of a leadership election."},
    {ErrorCode::RequestTimedOut, "The request timed out.", "TimeoutException"},
    {ErrorCode::MessageTooLarge,
     "The request included a message larger than the max message size the server will accept.",
     "RecordTooLargeException"},
    {ErrorCode::NetworkException, "The server disconnected before a response was received.",
     "NetworkException"},
    {ErrorCode::CoordinatorNotAvailable, "The coordinator is not available."},
    {ErrorCode::InvalidTopicException, "The request attempted to perform an operation on an invalid topic.",
     "InvalidTopicException"},
    {ErrorCode::RecordListTooLarge,
     "The request included message batch larger than the configured segment size on the server.",
     "RecordBatchTooLargeException"},
    {ErrorCode::NotEnoughReplicas,
     "Messages are rejected since there are fewer in-sync replicas than required."},
    {ErrorCode::InconsistentGroupProtocol,
     "The group member's supported protocols are incompatible with those of existing members or first group "
     "member tried to join with empty protocol type or empty protocol list."},
    {ErrorCode::UnknownMemberId, "The coordinator is not aware of this member."},
    {ErrorCode::InvalidSessionTimeout,
     "The session timeout is not within the range allowed by the broker (as configured by "
     "group.min.session.timeout.ms and group.max.session.timeout.ms)."},
    {ErrorCode::UnsupportedVersion, "The version of API is not supported."},
    {ErrorCode::TopicAlreadyExists, "Topic with this name already exists.", "TopicExistsException"},
    {ErrorCode::InvalidReplicaAssignment, "Replica assignment is invalid."},
    {ErrorCode::InvalidConfig, "Configuration is invalid.", "InvalidConfigurationException"},
    {ErrorCode::PolicyViolation, "Request parameters do not satisfy the configured policy."},
    {ErrorCode::NonEmptyGroup, "The group is not empty.", "GroupNotEmptyException"},
    {ErrorCode::GroupIdNotFound, "The group id does not exist."},
    {ErrorCode::PreferredLeaderNotAvailable, "The preferred leader was not available."},
    {ErrorCode::GroupMaxSizeReached, "The group has reached its maximum size."},
    {ErrorCode::FencedInstanceId, "The broker rejected this static consumer since another consumer with the "
                                  "same group.instance.id has registered with a different member.id."},
    {ErrorCode::EligibleLeadersNotAvailable, "Eligible topic partition leaders are not available."},
    {ErrorCode::GroupSubscribedToTopic,
     "Deleting offsets of a topic is forbidden while the consumer group is actively subscribed to it."},
    {ErrorCode::InvalidRecord, "This record has failed the validation on broker and hence will be rejected."},
    {ErrorCode::InvalidProducerEpoch, "Producer attempted to produce with an old epoch."},
    {ErrorCode::ProducerFenced,
     "There is a newer producer with the same transactionalId which fences the current one."},
    {ErrorCode::TransactionalIdNotFound, "The transactionalId could not be found."},
});

const JavaError* findJavaError(ErrorCode error) {
    const auto found = std::ranges::find(kJavaErrors, error, &JavaError::code);
    return found != kJavaErrors.end() ? &*found : nullptr;
}

QString usualMessageOf(ErrorCode error) {
    const JavaError* known = findJavaError(error);
    return known != nullptr ? known->message : toText(nameOf(error));
}

QString exceptionClassOf(ErrorCode error) {
    if (const JavaError* known = findJavaError(error); known != nullptr && known->className != nullptr) {
        return known->className;
    }
    QString name;
    for (const QString& word : toText(nameOf(error)).split('_')) {
        name += word.front() + word.mid(1).toLower();
    }
    return name + "Exception";
}

} // namespace

KafkaException::KafkaException(ErrorCode error, const QString& message)
    : std::runtime_error((message.isEmpty() ? usualMessageOf(error) : message).toStdString()),
      error_(error) {}

QString KafkaException::text() const {
    return filled("org.apache.kafka.common.errors.%1: %2", exceptionClassOf(error_), message());
}

void requireSuccess(ErrorCode error, const std::string& message) {
    if (error != ErrorCode::None) {
        throw KafkaException(error, toText(message));
    }
}

void failForLackOf(const QString& what) {
    throw Failure(filled("Rebalance Lab does not have %1.", what));
}

} // namespace lab::shell
