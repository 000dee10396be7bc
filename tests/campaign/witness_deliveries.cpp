#include "tests/campaign/witness_deliveries.h"

#include <algorithm>

namespace lab::test {

void DeliveryWitness::onRequest(NodeId sender, const ReadShareStateRequest& read) {
    const GroupPartition place{read.key.group, read.key.partition};
    leaders_[place] = sender;
    for (auto& [offset, deliveries] : deliveries_[place]) {
        deliveries.counted = 0;
    }
}

void DeliveryWitness::onAnswer(NodeId leader, const GroupId& group, const ShareFetchResponse& response) {
    for (const auto& [partition, result] : response.partitions) {
        const GroupPartition place{group, partition};
        for (const AcquiredRecords& acquired : result.acquired) {
            for (Offset offset = acquired.from; offset < acquired.to; ++offset) {
                Deliveries& deliveries = deliveries_[place][offset];
                deliveries.stated = std::max(deliveries.stated, acquired.deliveries);
                if (leaders_.at(place) == leader) {
                    deliveries.mostCounted = std::max(deliveries.mostCounted, ++deliveries.counted);
                }
            }
        }
    }
}

} // namespace lab::test
