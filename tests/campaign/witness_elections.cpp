#include "tests/campaign/witness_elections.h"

#include "broker/core/contains.h"

namespace lab::test {

void ElectionWitness::onRequest(const Request& request) {
    const auto* change = std::get_if<AlterPartitionRequest>(std::get_if<ControllerRequest>(&request.body));
    if (change == nullptr) {
        return;
    }
    for (const IsrProposal& proposal : change->proposals) {
        proposed_[{proposal.partition, proposal.partitionEpoch}].insert(proposal.isr.begin(),
                                                                        proposal.isr.end());
    }
}

void ElectionWitness::onUncleanShutdown(BrokerId broker, bool isPowerCut) {
    killed_.insert(broker);
    if (!isPowerCut) {
        return;
    }
    withoutPower_.insert(broker);
    for (const TopicPartition partition : image_->partitions()) {
        powerCuts_[partition] += contains(image_->find(partition)->replicas, broker) ? 1 : 0;
    }
}

void ElectionWitness::onStored(Instant now, const SharedImage& image) {
    if (image == image_) {
        return;
    }
    const SharedImage previous = std::exchange(image_, image);
    for (const TopicPartition partition : image->changedSince(*previous)) {
        if (previous->find(partition) == nullptr || largestIsrs_.contains(partition)) {
            largestIsrs_[partition] =
                std::max(largestIsrs_[partition], std::ssize(image->find(partition)->isr));
        }
        if (const PartitionMetadata* before = previous->find(partition)) {
            std::int64_t& fewest =
                fewestReplicas_.try_emplace(partition, std::ssize(before->replicas)).first->second;
            fewest = std::min(fewest, std::ssize(before->replicas));
            if (before->leader) {
                lastLeaders_[partition] = *before->leader;
            }
            noteElection(now, partition, withoutReturnedBrokers(*before, *previous));
        }
    }
}

/// Under Kafka 4, a killed broker loses its places when it registers again. The same image may then elect it.
PartitionMetadata ElectionWitness::withoutReturnedBrokers(PartitionMetadata partition,
                                                          const MetadataImage& previous) const {
    const auto hasReturned = [&](BrokerId broker) {
        return image_->hasElr && killed_.contains(broker) &&
               image_->brokers[indexOf(broker)].hasReturnedUncleanlySince(previous.brokers[indexOf(broker)]);
    };
    std::erase_if(partition.isr, hasReturned);
    std::erase_if(partition.elr, hasReturned);
    if (partition.leader && hasReturned(*partition.leader)) {
        partition.leader.reset();
    }
    return partition;
}

void ElectionWitness::noteElection(Instant now, TopicPartition partition, const PartitionMetadata& before) {
    const PartitionMetadata& after = *image_->find(partition);
    if (!after.leader || after.leader == before.leader) {
        return;
    }
    lastElectedAt_[partition] = now;
    leadersByEpoch_[partition][after.leaderEpoch] = *after.leader;
    bool& neededSetting = elected_[partition];
    if (!wasInSync(*after.leader, partition, before)) {
        neededSetting = neededSetting || !isReturnOfLastLeader(*after.leader, partition, before);
        unclean_.emplace(partition, after.leaderEpoch);
    }
}

/// Kafka 4 takes the last leader back once the ISR and the ELR are both empty. They can be only if as many
/// brokers have been killed as the minimum ISR has, or as a new partition has ever had in sync.
bool ElectionWitness::isReturnOfLastLeader(BrokerId broker, TopicPartition partition,
                                           const PartitionMetadata& before) const {
    const auto last = lastLeaders_.find(partition);
    const auto largest = largestIsrs_.find(partition);
    const std::int64_t safeguards = std::min(
        leastMinIsrOf(partition), largest != largestIsrs_.end() ? largest->second : leastMinIsrOf(partition));
    return image_->hasElr && before.isr.empty() && before.elr.empty() && last != lastLeaders_.end() &&
           last->second == broker && std::ssize(killed_) >= safeguards;
}

/// An epoch can also begin without an election, and then keeps the leader of the one before.
std::optional<BrokerId> ElectionWitness::leaderIn(TopicPartition partition, LeaderEpoch epoch) const {
    const auto leaders = leadersByEpoch_.find(partition);
    if (leaders == leadersByEpoch_.end()) {
        return std::nullopt;
    }
    const auto later = leaders->second.upper_bound(epoch);
    return later != leaders->second.begin() ? std::optional(std::prev(later)->second) : std::nullopt;
}

int ElectionWitness::powerCutsOf(TopicPartition partition) const {
    const auto found = powerCuts_.find(partition);
    return found != powerCuts_.end() ? found->second : 0;
}

std::int64_t ElectionWitness::leastMinIsrOf(TopicPartition partition) const {
    const auto earlier = fewestReplicas_.find(partition);
    const std::int64_t replicas = std::ssize(image_->find(partition)->replicas);
    const auto configured = static_cast<std::int64_t>(image_->configOf(partition.topic).minInsyncReplicas);
    return std::min({configured, replicas, earlier != fewestReplicas_.end() ? earlier->second : replicas});
}

/// The replica that completes a reassignment can join the ISR and become leader in one step. It counts as in
/// sync if the old leader had proposed it for the ISR. An eligible leader replica counts too.
bool ElectionWitness::wasInSync(BrokerId broker, TopicPartition partition,
                                const PartitionMetadata& before) const {
    const auto proposal = proposed_.find({partition, before.partitionEpoch});
    const bool completesReassignment = before.reassignment && !image_->find(partition)->reassignment;
    return contains(before.isr, broker) || contains(before.elr, broker) ||
           (completesReassignment && proposal != proposed_.end() && proposal->second.contains(broker));
}

bool ElectionWitness::hasElectedSince(TopicPartition partition, Instant time) const {
    const auto last = lastElectedAt_.find(partition);
    return last != lastElectedAt_.end() && last->second >= time;
}

bool ElectionWitness::wereAllClean(TopicPartition partition) const {
    const auto first = unclean_.lower_bound({partition, kNoEpoch});
    return first == unclean_.end() || first->first != partition;
}

} // namespace lab::test
