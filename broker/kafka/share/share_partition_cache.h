#pragma once

#include "broker/kafka/share/share_context.h"
#include "broker/kafka/share/share_partition.h"

#include <map>
#include <set>

namespace lab {

/// The shared partitions that a broker leads. It reads each from the share coordinator when it is first
/// fetched from, and writes every outcome back. Kafka: SharePartitionCache.
class SharePartitionCache {
public:
    /// Null while the state is being read, which the first call starts. The broker must lead the partition.
    SharePartition* open(ShareContext& context, const SharePartitionKey& key);
    SharePartition* find(const SharePartitionKey& key);
    const SharePartition* find(const SharePartitionKey& key) const;

    /// Writes outcomes that the partition has returned. Empty if there are none.
    std::optional<StateRequestId> write(ShareContext& context, const SharePartitionKey& key,
                                        std::vector<StateBatch> outcomes);
    void releaseAllOf(ShareContext& context, const ShareSessionId& member);
    /// Returns the partitions in which some lock has expired.
    Partitions expireLocks(ShareContext& context);
    void onResult(ShareContext& context, const ReadShareStateRequest& read,
                  const StatePersister::Result& result);
    void onResult(ShareContext& context, const WriteShareStateRequest& write,
                  const StatePersister::Result& result);

    /// Forgets the partitions that the broker no longer leads in the epoch in which it read them.
    void dropDeposed(const ShareContext& context);
    /// Forgets the group's partitions, except those with unfinished writes.
    void dropIdle(const GroupId& group);
    Instant nextLockEnd() const;

private:
    struct Entry {
        LeaderEpoch leaderEpoch;
        StateRequestId read;
        /// Empty until `read` is answered.
        std::optional<SharePartition> partition;
        /// The unfinished writes whose outcomes have yet to take effect.
        std::set<StateRequestId> writes;
    };

    static void report(ShareContext& context, const SharePartitionKey& key,
                       const std::vector<InFlightRecords>& ended);

    std::map<SharePartitionKey, Entry> entries_;
};

} // namespace lab
