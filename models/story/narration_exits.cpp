#include "models/story/narration.h"

namespace lab {

QString Narration::crash() const {
    const ConsumerView* crashed = findConsumer([this](const ConsumerView& consumer) {
        return consumer.failure && !consumer.isMember && (consumer.isReal() || isRecent(consumer.stateSince));
    });
    if (crashed == nullptr) {
        return {};
    }
    const std::string& name = crashed->spec.name;
    if (QString text = refusal(*crashed); !text.isEmpty()) {
        return text;
    }
    switch (crashed->failure.value_or(ErrorCode::None)) {
    case ErrorCode::InconsistentGroupProtocol:
        return filled(tr("%1 was refused and has exited: it lists no strategy that all members support "
                         "(partition.assignment.strategy)."),
                      name);
    case ErrorCode::FencedInstanceId:
        return filled(
            tr("%1 was fenced and has exited: another process joined with its group.instance.id, and the "
               "newer one wins."),
            name);
    case ErrorCode::InvalidSessionTimeout:
        return filled(
            tr("%1 was refused and has exited: the brokers allow a session.timeout.ms from %2 to %3 only "
               "(group.min.session.timeout.ms, group.max.session.timeout.ms)."),
            name, brokerSetting("group.min.session.timeout.ms"),
            brokerSetting("group.max.session.timeout.ms"));
    case ErrorCode::LogTruncation:
        return filled(tr("%1 has exited: the new leader lacks records that it had read, and "
                         "auto.offset.reset is none."),
                      name);
    case ErrorCode::UnknownServerError:
        return filled(
            tr("%1 has exited: the group's plan is too large for __consumer_offsets (message.max.bytes)."),
            name);
    case ErrorCode::GroupMaxSizeReached:
        return filled(tr("%1 was refused and has exited: the group is full (group.max.size)."), name);
    default:
        return filled(
            tr("%1 has exited: it has no usable commit to start from, and auto.offset.reset is none."), name);
    }
}

/// Explains an exit with one of the errors that come with KIP-848. Empty for any other error.
QString Narration::refusal(const ConsumerView& consumer) const {
    const std::string& name = consumer.spec.name;
    const bool hasClassicMembers = group_.type != GroupType::Consumer && group_.memberCount > 0;
    if (consumer.failure == ErrorCode::GroupIdNotFound && !hasClassicMembers) {
        return filled(tr("%1 cannot go on: its coordinator knew no KIP-848 group %2, and a member "
                         "takes GROUP_ID_NOT_FOUND for fatal."),
                      name, group_.id);
    }
    const bool mixesProtocols =
        consumer.failure == ErrorCode::GroupIdNotFound ||
        (consumer.failure == ErrorCode::InconsistentGroupProtocol && group_.type == GroupType::Consumer);
    if (consumer.isReal()) {
        return filled(mixesProtocols
                          ? tr("%1 is refused: the members of %2 use the other group.protocol, and a group "
                               "cannot mix the two here. Give it a group id of its own.")
                          : tr("%1 is refused: it lists no strategy that all the members of %2 list too "
                               "(partition.assignment.strategy)."),
                      name, group_.id);
    }
    if (mixesProtocols) {
        return filled(tr("%1 was refused and has exited: the members use the other group.protocol, and a "
                         "group cannot mix the two here. Close them all first."),
                      name);
    }
    if (consumer.failure == ErrorCode::UnreleasedInstanceId) {
        return filled(
            tr("%1 was refused and has exited: another member still has its group.instance.id. Under KIP-848 "
               "the older one keeps it, dead or alive, until it leaves or its session ends."),
            name);
    }
    if (consumer.failure == ErrorCode::UnsupportedAssignor) {
        return filled(tr("%1 was refused and has exited: the brokers have no assignor of that name "
                         "(group.remote.assignor)."),
                      name);
    }
    return {};
}

} // namespace lab
