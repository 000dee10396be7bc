#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>

namespace lab::test {

/// How often the leaders have handed each record to each share group.
class DeliveryWitness {
public:
    struct Deliveries {
        /// The highest delivery count that an answer has stated.
        std::int16_t stated = 0;
        /// The answers that had the record since a leader last read the group's state. An acquisition is not
        /// stored, so a leader knows nothing of the earlier ones that had no outcome.
        std::int16_t counted = 0;
        std::int16_t mostCounted = 0;
    };
    using GroupPartition = std::pair<GroupId, TopicPartition>;

    void onRequest(NodeId sender, const ReadShareStateRequest& read);
    void onAnswer(NodeId leader, const GroupId& group, const ShareFetchResponse& response);

    const std::map<GroupPartition, std::map<Offset, Deliveries>>& deliveries() const { return deliveries_; }

private:
    std::map<GroupPartition, std::map<Offset, Deliveries>> deliveries_;
    /// The leader that has last read each state. A deposed one may still answer fetches for a while.
    std::map<GroupPartition, NodeId> leaders_;
};

} // namespace lab::test
