#include "broker/core/contains.h"
#include "tests/campaign/audit.h"

#include <algorithm>

namespace lab::test {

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

/// Whether Kafka would throw that error at this consumer.
bool Audit::hasCause(const MemberWitness::Crash& crash) const {
    const ConsumerConfig config = configOf(crash.consumer);
    const CoordinatorConfig& coordinator = world_.cluster().coordinator;
    const bool isClassic = config.protocol != RebalanceProtocol::Consumer;
    const TopicPartition offsetsPartition =
        world_.metadata().offsetsPartitionOf(*world_.groupOfConsumer(crash.consumer));
    const auto isAnother = [&](NodeId rival) {
        return rival != crash.consumer;
    };
    switch (crash.error) {
    case ErrorCode::FencedInstanceId:
        // A new coordinator fences an id that never reached its copy of __consumer_offsets.
        return std::ranges::any_of(crash.rivals, isAnother) || !keepsPromises(offsetsPartition) ||
               (crash.hasUnconfirmedId && witness_.elections().elected().contains(offsetsPartition));
    case ErrorCode::UnreleasedInstanceId:
        // Kafka's throwIfInstanceIdIsUnreleased does not look at who asks, so its own earlier join counts.
        return !isClassic && !crash.rivals.empty();
    case ErrorCode::InconsistentGroupProtocol:
        return isClassic && mayLackACommonStrategy(crash);
    case ErrorCode::GroupIdNotFound:
        return !isClassic && !keepsPromises(offsetsPartition);
    case ErrorCode::InvalidSessionTimeout:
        return isClassic && (config.sessionTimeout < coordinator.minSessionTimeout ||
                             config.sessionTimeout > coordinator.maxSessionTimeout);
    case ErrorCode::NoOffsetForPartition:
    case ErrorCode::OffsetOutOfRange:
    case ErrorCode::LogTruncation:
        return !config.offsetReset;
    default:
        return false;
    }
}

/// A new coordinator knows only the strategy in use of the members that it loads.
bool Audit::mayLackACommonStrategy(const MemberWitness::Crash& crash) const {
    std::vector<const Assignor*> common = configOf(crash.consumer).strategies;
    if (crash.strategy && !contains(common, findAssignor(*crash.strategy))) {
        return true;
    }
    const GroupId& id = *world_.groupOfConsumer(crash.consumer);
    for (const ConsumerSpec& other :
         std::ranges::find(scenario_.setup.groups, id, &GroupSpec::id)->consumers) {
        const std::vector<const Assignor*> theirs = configOf(world_.names().nodes.at(other.name)).strategies;
        std::erase_if(common, [&](const Assignor* strategy) { return !contains(theirs, strategy); });
    }
    return common.empty();
}

} // namespace lab::test
