#include "models/story/captions.h"
#include "models/story/group_type_text.h"
#include "models/story/narration.h"
#include "models/story/transaction_narration.h"

namespace lab {

QString Narration::crash() const {
    const ConsumerView* crashed = findConsumer([this](const ConsumerView& consumer) {
        return consumer.failure && !consumer.isMember && (consumer.isReal() || isRecent(consumer.stateSince));
    });
    if (crashed == nullptr) {
        return {};
    }
    const std::string& name = crashed->spec.name;
    if (QString text = TransactionNarration(snapshot_).exitOf(crashed->node); !text.isEmpty()) {
        return text;
    }
    if (QString text = refusal(*crashed); !text.isEmpty()) {
        return text;
    }
    switch (crashed->failure.value_or(ErrorCode::None)) {
    case ErrorCode::InconsistentGroupProtocol:
        return filled(tr("%1 was refused and has exited: it lists no strategy that all members support "
                         "(partition.assignment.strategy)."),
                      name);
    case ErrorCode::PoisonRecord:
        return poisonCrash(*crashed);
    case ErrorCode::FencedInstanceId:
        return filled(group_.mayShareInstanceId(*crashed)
                          ? tr("%1 was fenced and has exited: another process joined with its "
                               "group.instance.id, and the newer one wins.")
                          : tr("%1 was fenced and has exited: the coordinator knew its group.instance.id "
                               "under another member id."),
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
        return filled(tr("%1 was refused and has exited: the group is full (%2)."), name,
                      GroupTypeText::of(group_.type).maxSizeKey);
    default:
        return filled(
            tr("%1 has exited: it has no usable commit to start from, and auto.offset.reset is none."), name);
    }
}

QString Narration::poisonCrash(const ConsumerView& consumer) const {
    const Event* event = recent<event::ProcessingFailed>();
    const auto* failure = event != nullptr ? event->as<event::ProcessingFailed>() : nullptr;
    if (failure == nullptr || failure->member != consumer.node) {
        return {};
    }
    const QString record =
        Words::offsets(partitionList({failure->partition}), failure->offset, failure->offset + 1);
    QString text =
        filled(tr("%1 has crashed on a poison record, %2 (on-error: crash)."), consumer.spec.name, record);
    text = Words::sentences(
        text, group_.isShare() ? filled(tr("The leader takes back all that it held, and archives a record "
                                           "after %1 deliveries (group.share.delivery.count.limit)."),
                                        snapshot_.cluster.config->share->deliveryLimit)
                               : tr("Whoever reads the partition next starts from the last commit, and meets "
                                    "the record again unless that is past it."));
    return Words::sentences(text, consumer.spec.restartAfter
                                      ? filled(tr("Its supervisor starts it again after %1 (restart-after)."),
                                               *consumer.spec.restartAfter)
                                      : QString());
}

/// Says why a member of one protocol cannot join the members of another.
QString Narration::refusalOfProtocol(const ConsumerView& consumer) const {
    const ClusterConfig& cluster = *snapshot_.cluster.config;
    if (group_.isShare() || consumer.config.groupType == GroupType::Share) {
        return tr("A share group and a consumer group cannot have the same id.");
    }
    if (!cluster.kafka->migratesGroups) {
        return filled(
            tr("The members use the other group.protocol, and Kafka %1 cannot mix the two in a group. Close "
               "them all first, or choose Kafka %2, which converts a group while it runs."),
            cluster.kafka->name, KafkaVersion::latest().name);
    }
    if (consumer.config.groupType == GroupType::Classic) {
        return tr("It lists no strategy that the group's other classic members all list "
                  "(partition.assignment.strategy).");
    }
    return cluster.coordinator.allowsUpgrade ? tr("The group is classic, and its members' assignor has data "
                                                  "of its own, which cannot be converted to KIP-848.")
                                             : tr("The group is classic, and the brokers do not let it "
                                                  "convert to KIP-848 (group.consumer.migration.policy).");
}

/// Explains an exit with one of the errors that come with KIP-848. Empty for any other error.
QString Narration::refusal(const ConsumerView& consumer) const {
    const std::string& name = consumer.spec.name;
    const bool hasOtherType =
        group_.type != consumer.config.groupType &&
        (group_.memberCount > 0 || group_.isShare() || consumer.config.groupType == GroupType::Share);
    if (consumer.failure == ErrorCode::GroupIdNotFound && !hasOtherType) {
        return filled(tr("%1 cannot go on: its coordinator knew no %3 group %2, and a member takes "
                         "GROUP_ID_NOT_FOUND for fatal."),
                      name, group_.id, Captions::protocol(consumer.config.groupType));
    }
    if (hasOtherType && (consumer.failure == ErrorCode::GroupIdNotFound ||
                         consumer.failure == ErrorCode::InconsistentGroupProtocol)) {
        return Words::sentences(
            filled(consumer.isReal() ? tr("%1 is refused.") : tr("%1 was refused and has exited."), name),
            refusalOfProtocol(consumer));
    }
    if (consumer.isReal()) {
        return filled(tr("%1 is refused: it lists no strategy that all the members of %2 list too "
                         "(partition.assignment.strategy)."),
                      name, group_.id);
    }
    if (consumer.failure == ErrorCode::UnreleasedInstanceId) {
        return filled(
            tr("%1 was refused and has exited: its group.instance.id is still taken. Under KIP-848 "
               "the member that joined first keeps it, dead or alive, until it leaves or its session ends."),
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
