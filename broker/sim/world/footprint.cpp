#include "broker/sim/world/footprint.h"

#include "broker/core/overloaded.h"
#include "broker/sim/world/world.h"

namespace lab {

namespace {

/// What an allocator keeps beside each block.
constexpr std::int64_t kBlockOverhead = 16;
/// A commit has a payload of its own, with its key and its value in a block each.
constexpr std::int64_t kCommitBytes = sizeof(Payload) + 160;

template <typename Item>
std::int64_t heapBytesOf(const std::vector<Item>& items) {
    return kBlockOverhead + (std::ssize(items) * std::int64_t{sizeof(Item)});
}

std::int64_t heapBytesOf(const Event& event) {
    const Overloaded weigh{
        [](const event::Committed& commit) { return heapBytesOf(commit.offsets); },
        [](const OneOf<event::CallbackRan, event::TransactionEnded> auto& body) {
            return heapBytesOf(body.partitions);
        },
        [](const event::LeadersChanged& leaders) { return heapBytesOf(leaders.changes); },
        [](const OneOf<event::IsrsChanged, event::ElrsChanged> auto& sets) {
            return 2 * heapBytesOf(sets.changes);
        },
        // Other events are too rare, or hold too little, to count.
        [](const auto&) { return std::int64_t{0}; },
    };
    return std::int64_t{sizeof(Event)} + std::visit(weigh, event.body);
}

/// Replicas share their batches, so the batches count only for the one replica for which `isCharged` is set.
std::int64_t heapBytesOf(const Replica& replica, bool isCharged) {
    const PartitionLog& log = replica.log();
    std::int64_t batches = 0;
    std::int64_t series = 0;
    for (std::size_t segment = 0; segment < log.segmentCount(); ++segment) {
        batches += static_cast<std::int64_t>(log.segment(segment).batches().size());
        series += log.segment(segment).seriesCount();
    }
    const std::int64_t own = (batches * std::int64_t{sizeof(StoredBatch)}) +
                             static_cast<std::int64_t>(log.segmentCount() * sizeof(Segment));
    const std::int64_t seriesBytes =
        std::int64_t{sizeof(RecordSeries)} + (isInternal(replica.partition().topic) ? kCommitBytes : 0);
    const std::int64_t shared =
        (batches * (std::int64_t{sizeof(RecordBatch)} + (3 * kBlockOverhead))) + (series * seriesBytes);
    return own + (isCharged ? shared : 0);
}

} // namespace

void Footprint::measure(const World& world) {
    constexpr std::int64_t kStepsBetween = 100'000;
    // A large cluster takes longer to measure, so it is measured less often.
    constexpr std::int64_t kStepsForEachReplica = 10;
    for (; countedEvents_ < world.events().size(); ++countedEvents_) {
        eventBytes_ += heapBytesOf(world.events()[countedEvents_]);
    }
    // The factor of 2 allows for vectors that grow by doubling, and for the heap block that most messages
    // own.
    messageBytes_ = static_cast<std::int64_t>(2 * world.network().pendingCount() * sizeof(Delivery));
    // Each record of an output has a payload of its own.
    logBytes_ =
        world.ledger().outputReader().recordsRead() * std::int64_t{sizeof(Payload) + sizeof(StoredBatch)};
    stepsToWait_ = kStepsBetween;
    for (BrokerId broker; broker.value < world.cluster().brokers; ++broker.value) {
        for (const Replica& replica : world.broker(broker).replicas()) {
            logBytes_ += heapBytesOf(replica, world.ledger().latestLeaderOf(replica.partition()) == broker);
            stepsToWait_ += kStepsForEachReplica;
        }
    }
}

} // namespace lab
