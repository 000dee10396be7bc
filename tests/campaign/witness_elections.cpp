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

void ElectionWitness::onStored(Instant now, const SharedImage& image) {
    if (image == image_) {
        return;
    }
    const SharedImage previous = std::exchange(image_, image);
    for (const TopicPartition partition : image->changedSince(*previous)) {
        const PartitionMetadata* before = previous->find(partition);
        const PartitionMetadata& after = *image->find(partition);
        if (before == nullptr || !after.leader || after.leader == before->leader) {
            continue;
        }
        lastElectedAt_[partition] = now;
        bool& wereClean = elected_.try_emplace(partition, true).first->second;
        if (!wasInSync(*after.leader, partition, *before)) {
            wereClean = false;
            unclean_.emplace(partition, after.leaderEpoch);
        }
    }
}

/// The replica that completes a reassignment can join the ISR and become leader in one step. It counts as in
/// sync if the old leader had proposed it for the ISR.
bool ElectionWitness::wasInSync(BrokerId broker, TopicPartition partition,
                                const PartitionMetadata& before) const {
    const auto proposal = proposed_.find({partition, before.partitionEpoch});
    return contains(before.isr, broker) || (proposal != proposed_.end() && proposal->second.contains(broker));
}

bool ElectionWitness::hasElectedSince(TopicPartition partition, Instant time) const {
    const auto last = lastElectedAt_.find(partition);
    return last != lastElectedAt_.end() && last->second >= time;
}

bool ElectionWitness::wereAllClean(TopicPartition partition) const {
    const auto found = elected_.find(partition);
    return found == elected_.end() || found->second;
}

} // namespace lab::test
