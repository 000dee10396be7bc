#include "broker/kafka/coordinator/group/coordinated_group.h"

namespace lab {

ErrorCode CoordinatedGroup::upgrade(GroupContext& context, const ConsumerGroupHeartbeatRequest& joining) {
    auto* classic = std::get_if<ClassicGroup>(&typed);
    const CoordinatorConfig& config = context.config();
    if (classic == nullptr || !config.allowsUpgrade || !classic->canBeUpgraded() ||
        classic->memberCount() > config.maxConsumerGroupSize) {
        return ErrorCode::GroupIdNotFound;
    }
    // Kafka takes the conversion back if the heartbeat then fails, so these are checked beforehand.
    if (joining.profile && findRemoteAssignor(joining.profile->serverAssignor) == nullptr) {
        return ErrorCode::UnsupportedAssignor;
    }
    if (classic->memberCount() == config.maxConsumerGroupSize) {
        return ErrorCode::GroupMaxSizeReached;
    }
    if (!context.canWrite()) {
        return ErrorCode::CoordinatorNotAvailable;
    }
    GroupMigration migration = classic->handOver(context);
    context.announce(event::GroupConverted{id, GroupType::Consumer});
    typed.emplace<ConsumerGroup>(id).takeOver(context, std::move(migration));
    return ErrorCode::None;
}

void CoordinatedGroup::downgradeIfDue(GroupContext& context) {
    auto* consumerGroup = std::get_if<ConsumerGroup>(&typed);
    if (consumerGroup == nullptr || !consumerGroup->isDueForDowngrade(context) || !context.canWrite()) {
        return;
    }
    GroupMigration migration = consumerGroup->handOver();
    context.announce(event::GroupConverted{id, GroupType::Classic});
    typed.emplace<ClassicGroup>(id).takeOver(context, std::move(migration));
}

} // namespace lab
