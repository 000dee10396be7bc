#pragma once

#include "models/run/new_reads.h"
#include "models/run/record_journey.h"

#include <memory>

namespace lab {

/// Replays a world to write down the journey of one record, which would be too much to keep for all of them.
class RecordFollower {
public:
    /// The start of a journey: the record as the world's latest leader has it. Empty if that has no such
    /// record.
    static std::optional<RecordJourney> find(const World& world, const RecordAddress& address);

    /// `world` is from before the record was sent, or from the start of the run.
    RecordFollower(World world, RecordJourney journey);

    void advanceTo(Instant time, const StepHook& beforeStep = {});

    Instant now() const { return world_.now(); }
    const RecordJourney& journey() const { return journey_; }

private:
    void checkLeader();
    void onMessage(const Delivery& message);
    void onAcquired(NodeId consumer, const ShareFetchResponse& response);
    void onEvent(const Event& event);
    void onRead(const Ledger::Read& read);
    bool holdsRecord(const StoredBatch& stored) const;

    World world_;
    RecordJourney journey_;
    NewReads newReads_;
    std::size_t seenEvents_ = world_.events().size();
    /// The batches that were sent to the record's partition while it was not stored yet.
    std::map<SharedBatch, RecordJourney::Step> sent_;
};

} // namespace lab
