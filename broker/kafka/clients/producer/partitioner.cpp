#include "broker/kafka/clients/producer/partitioner.h"

#include "broker/core/java.h"

#include <algorithm>
#include <numeric>

namespace lab {

PartitionChoice Partitioner::chooseByKey(std::string_view key, std::int32_t partitions) {
    const std::int32_t hash = java::toPositive(java::murmur2(key));
    return {hash % partitions, PartitionRule::Key, partitions, hash};
}

PartitionChoice Partitioner::choose(ClientContext& context, const ProducerCore& core, const Record& record) {
    if (record.hasKey() && !core.config.ignoresKeys && !core.config.isRoundRobin) {
        return chooseByKey(*record.key(), core.metadata.image().partitionCount(topic_));
    }

    refreshCandidates(core.metadata);
    if (core.config.isRoundRobin) {
        return chooseRoundRobin(context, core, record);
    }
    moveOnIfDue(context, core);
    return {*stickyPartition_, PartitionRule::Sticky, static_cast<std::int32_t>(candidates_.size()),
            stickyBytes_};
}

void Partitioner::onAppended(ClientContext& context, const ProducerCore& core, const PartitionChoice& choice,
                             std::int64_t bytes) {
    if (choice.rule == PartitionRule::RoundRobin) {
        roundRobinCounter_ = choice.number + 1;
    } else if (choice.rule == PartitionRule::Sticky) {
        used_.insert(choice.partition);
        stickyBytes_ += bytes;
        moveOnIfDue(context, core);
    }
}

void Partitioner::refreshCandidates(const MetadataCache& metadata) {
    if (std::exchange(metadataVersion_, metadata.version()) == metadata.version()) {
        return;
    }
    candidates_.resize(static_cast<std::size_t>(metadata.image().partitionCount(topic_)));
    std::iota(candidates_.begin(), candidates_.end(), 0);
    const auto hasNoLeader = [&](std::int32_t number) {
        return !metadata.image().leaderOf({topic_, number});
    };
    if (!std::ranges::all_of(candidates_, hasNoLeader)) {
        std::erase_if(candidates_, hasNoLeader);
    }
}

PartitionChoice Partitioner::chooseRoundRobin(const ClientContext& context, const ProducerCore& core,
                                              const Record& record) const {
    const auto partitionAt = [this](std::int64_t counter) {
        return candidates_[static_cast<std::size_t>(counter) % candidates_.size()];
    };
    const ProducerBatch* newest = core.accumulator.newestOf({topic_, partitionAt(roundRobinCounter_)});
    const bool startsBatch = newest == nullptr || !newest->hasRoomFor(record);
    const bool skips = startsBatch && context.cluster().kafka->asksPartitionerTwice;
    const std::int64_t counter = roundRobinCounter_ + (skips ? 1 : 0);
    return {partitionAt(counter), PartitionRule::RoundRobin, static_cast<std::int32_t>(candidates_.size()),
            counter, skips};
}

/// A partition's turn is batch.size bytes long. It is extended while the partition's newest batch can take
/// more, so that no half-empty batch is left behind, but to no more than twice that length.
void Partitioner::moveOnIfDue(ClientContext& context, const ProducerCore& core) {
    const std::int64_t turn = std::max<std::int64_t>(core.config.batchSize, 1);
    if (stickyPartition_) {
        const ProducerBatch* newest = core.accumulator.newestOf({topic_, *stickyPartition_});
        const bool isFilling = newest != nullptr && !newest->isFull();
        if (stickyBytes_ < (isFilling ? 2 * turn : turn)) {
            return;
        }
    }
    stickyPartition_ = draw(context, core);
    stickyBytes_ = 0;
}

/// Draws a partition at random, which may be the same one again. Once every partition has been used, each
/// unsent batch makes its partition less likely, so that a slow broker gets fewer records.
std::int32_t Partitioner::draw(ClientContext& context, const ProducerCore& core) const {
    const bool isAdaptive =
        core.config.favoursShortQueues && std::ssize(used_) >= core.metadata.image().partitionCount(topic_);
    std::vector<std::int64_t> unsent;
    unsent.reserve(candidates_.size());
    for (const std::int32_t number : candidates_) {
        unsent.push_back(isAdaptive ? core.accumulator.unsentBatchesOf({topic_, number}) : 0);
    }

    const std::int64_t longest = std::ranges::max(unsent);
    std::vector<std::uint64_t> weightsSoFar(unsent.size());
    std::transform_inclusive_scan(unsent.begin(), unsent.end(), weightsSoFar.begin(), std::plus(),
                                  [longest](std::int64_t batches) { return longest + 1 - batches; });
    const auto drawn = std::ranges::upper_bound(weightsSoFar, context.random().next() % weightsSoFar.back());
    return candidates_[static_cast<std::size_t>(drawn - weightsSoFar.begin())];
}

} // namespace lab
