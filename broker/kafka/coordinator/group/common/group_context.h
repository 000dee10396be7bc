#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_context.h"

#include <map>
#include <vector>

namespace lab {

/// For each unfinished write of a shard, the group whose records it holds.
using GroupWrites = std::map<WriteId, GroupId>;

/// A shard's context while it works on one group.
class GroupContext : public CoordinatorContext {
public:
    GroupContext(const CoordinatorContext& context, GroupWrites& writes, const GroupId& group)
        : CoordinatorContext(context), writes_(writes), group_(group) {}

    const CoordinatorConfig& config() const { return cluster().coordinator; }
    const GroupConfig& groupConfig() const { return image().groupConfigs->of(group_); }

    /// Appends one batch to __consumer_offsets. The group learns the outcome in onWriteFinished().
    WriteId store(std::vector<Payload> records, std::optional<ProducerIdAndEpoch> producer = std::nullopt) {
        const WriteId id = write(std::move(records), config().commitTimeout, producer);
        writes_.emplace(id, group_);
        return id;
    }

    /// The group learns in onWriteFinished() whether all that is stored by now has been replicated.
    WriteId awaitStored() {
        const WriteId id = awaitEarlierWrites(config().commitTimeout);
        writes_.emplace(id, group_);
        return id;
    }

private:
    GroupWrites& writes_;
    const GroupId& group_;
};

} // namespace lab
