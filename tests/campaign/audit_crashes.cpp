#include "broker/core/contains.h"
#include "tests/campaign/audit.h"

#include <algorithm>

namespace lab::test {

namespace {

/// Whether INCONSISTENT_GROUP_PROTOCOL has a cause. Lacking the strategy in use is enough, because a new
/// coordinator knows no other strategy of the members that it loads. Those may be of an earlier generation,
/// if the later ones were never stored.
bool mayLackACommonStrategy(const MemberWitness::Crash& crash, bool hasCoordinatorMoved) {
    const auto isLacking = [&crash](const std::string& strategy) {
        return !contains(crash.ownStrategies, strategy);
    };
    return crash.commonStrategies.empty() ||
           (!crash.strategies.empty() && isLacking(crash.strategies.back())) ||
           (hasCoordinatorMoved && std::ranges::any_of(crash.strategies, isLacking));
}

} // namespace

void Audit::checkCrashes() const {
    for (const GroupSpec& group : scenario_.setup.groups) {
        for (const ConsumerSpec& consumer : group.consumers) {
            const NodeId node = world_.names().nodes.at(consumer.name);
            const std::vector<MemberWitness::Crash>& crashes = witness_.members().crashes();
            const auto needless = std::ranges::find_if(crashes, [&](const MemberWitness::Crash& crash) {
                return crash.consumer == node && !hasCause(crash);
            });
            judge_.require(Invariant::NoNeedlessCrash, needless == crashes.end(), "{} has crashed with {}",
                           consumer.name,
                           lab::nameOf(needless != crashes.end() ? needless->error : ErrorCode::None));
        }
    }
}

/// Whether real Kafka could have thrown the crash's error at this consumer.
bool Audit::hasCause(const MemberWitness::Crash& crash) const {
    const ConsumerConfig config = configOf(crash.consumer);
    const CoordinatorConfig& coordinator = world_.cluster().coordinator;
    const bool isClassic = crash.protocol == GroupType::Classic;
    const TopicPartition offsetsPartition =
        world_.metadata().offsetsPartitionOf(*world_.groupOfConsumer(crash.consumer));
    switch (crash.error) {
    case ErrorCode::FencedInstanceId:
        return mayHaveBeenReplaced(crash, offsetsPartition) || !keepsCommittedRecords(offsetsPartition);
    case ErrorCode::UnreleasedInstanceId:
        return !isClassic &&
               (mayFindItsIdTaken(crash, offsetsPartition) || !keepsCommittedRecords(offsetsPartition));
    case ErrorCode::InconsistentGroupProtocol:
        return isClassic &&
               mayLackACommonStrategy(crash, witness_.elections().hasElectedSince(offsetsPartition, kStart));
    case ErrorCode::GroupIdNotFound:
        // The group may be classic and not allowed to convert, or have turned classic after removing this
        // member.
        return !isClassic && (crash.followsClassicJoin || !keepsCommittedRecords(offsetsPartition));
    case ErrorCode::InvalidSessionTimeout:
        return isClassic && (config.sessionTimeout < coordinator.minSessionTimeout ||
                             config.sessionTimeout > coordinator.maxSessionTimeout);
    case ErrorCode::NoOffsetForPartition:
        return !config.offsetReset && (mayLackACommit(crash) || !keepsCommittedRecords(offsetsPartition));
    case ErrorCode::OffsetOutOfRange:
    case ErrorCode::LogTruncation:
        return !config.offsetReset && mayHaveLeftTheLog(crash);
    default:
        return false;
    }
}

/// Whether FENCED_INSTANCE_ID has a cause. Another consumer with the same instance id may have joined after
/// this one. Or a new coordinator has fenced a member id that never reached its replica of
/// __consumer_offsets. Or the consumer has talked to a deposed coordinator, which knows its instance under
/// another member id than the successor does.
bool Audit::mayHaveBeenReplaced(const MemberWitness::Crash& crash, TopicPartition offsetsPartition) const {
    const bool hasLaterRival = std::ranges::any_of(crash.rivals, [&](const MemberWitness::Claim& rival) {
        return rival.sender.node != crash.consumer && rival.answeredAt >= crash.claimedAt;
    });
    return hasLaterRival || (crash.deposedAnswerAt >= crash.claimedAt && !crash.rivals.empty()) ||
           (crash.hasUnconfirmedId &&
            witness_.elections().hasElectedSince(offsetsPartition, crash.claimedAt));
}

/// Whether UNRELEASED_INSTANCE_ID has a cause. Kafka's throwIfInstanceIdIsUnreleased does not look at who
/// asks, so the consumer's own earlier join can hold the id. Also, a coordinator may not know that the
/// holder was removed, if its predecessor or its successor did that.
bool Audit::mayFindItsIdTaken(const MemberWitness::Crash& crash, TopicPartition offsetsPartition) const {
    return std::ranges::any_of(crash.rivals, [&](const MemberWitness::Claim& rival) {
        return rival.removedAt >= crash.claimedAt || crash.deposedAnswerAt >= crash.claimedAt ||
               witness_.elections().hasElectedSince(offsetsPartition, rival.removedAt);
    });
}

Partitions Audit::partitionsSubscribedBy(NodeId consumer) const {
    const GroupSpec& group =
        *std::ranges::find(scenario_.setup.groups, *world_.groupOfConsumer(consumer), &GroupSpec::id);
    const ConsumerSpec spec = withGroupDefaults(
        *std::ranges::find(group.consumers, world_.names().nodes[consumer], &ConsumerSpec::name), group);
    Partitions partitions = world_.metadata().partitions();
    std::erase_if(partitions, [&](TopicPartition partition) {
        return !contains(spec.topics.value(), world_.names().topics[partition.topic]);
    });
    return partitions;
}

bool Audit::mayLackACommit(const MemberWitness::Crash& crash) const {
    const GroupId& group = *world_.groupOfConsumer(crash.consumer);
    return std::ranges::any_of(partitionsSubscribedBy(crash.consumer), [&](TopicPartition partition) {
        const auto progress = witness_.offsets().progress().find({group, partition});
        return progress == witness_.offsets().progress().end() ||
               std::ranges::none_of(progress->second.commits, [&](const OffsetWitness::Commit& commit) {
                   return commit.ackedAt < crash.at;
               });
    });
}

/// Whether the consumer's position may be outside the log, because records were lost or retention deleted
/// them.
bool Audit::mayHaveLeftTheLog(const MemberWitness::Crash& crash) const {
    return std::ranges::any_of(partitionsSubscribedBy(crash.consumer), [&](TopicPartition partition) {
        return !keepsCommittedRecords(partition) ||
               (crash.error == ErrorCode::OffsetOutOfRange && mayExpire(partition.topic));
    });
}

} // namespace lab::test
