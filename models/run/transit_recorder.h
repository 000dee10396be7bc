#pragma once

#include "broker/sim/world/world.h"
#include "models/run/transits.h"

#include <map>

namespace lab {

/// Slows the messages of a world's clients down into transits. It follows from the run alone where each of
/// them is at any moment, so that pausing, rewinding and animations need nothing more.
class TransitRecorder {
public:
    /// How long records take from a producer to a partition, and again from there to a consumer.
    static constexpr Duration kRecordsTravel{500};
    static constexpr Duration kGroupTravel{600};
    /// Records that follow each other more closely than this travel as one.
    static constexpr Duration kRecordsSpacing{70};

    /// Call it for the events of a moment before the messages of that moment.
    void onEvent(const Event& event);
    void onMessage(const World& world, const Delivery& message);

    Transits notLandedAt(Instant now) const;

private:
    /// The transits of one client, and how far they have put it behind the clock.
    struct Client {
        std::map<TopicPartition, std::vector<RecordsTransit>> records;
        std::vector<GroupTransit> group;
        std::vector<Handover> handovers;
        /// The earliest that its next step of a rebalance may depart.
        Instant readyAt;
        /// When it is seen to know where to read each partition from.
        std::map<TopicPartition, Instant> mayFetchAt;
        Instant lastFetchLands;
        Instant lastRequestLands;
    };

    void onProduce(const World& world, NodeId producer, const ProduceRequest& request, Travel travel);
    void onFetched(const World& world, NodeId consumer, const FetchResponse& response, Travel travel);
    void onAcquired(NodeId consumer, const ShareFetchResponse& response, Travel travel);
    void onGroupMessage(const World& world, GroupTransit transit);
    static void scheduleRoutine(Client& client, GroupTransit& transit);
    void scheduleStep(Client& client, const GroupId& group, GroupTransit& transit);
    void add(RecordsTransit transit);

    std::map<NodeId, Client> clients_;
    /// When the coordinator of each group is seen to have all the requests of a rebalance so far.
    std::map<GroupId, Instant> coordinatorsReadyAt_;
};

} // namespace lab
