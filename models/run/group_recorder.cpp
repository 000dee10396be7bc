#include "models/run/group_recorder.h"

#include "broker/core/contains.h"
#include "models/run/readers.h"
#include "models/run/samples.h"

namespace lab {

GroupRecorder::GroupRecorder(const GroupSpec& group, const Names& names)
    : id_(group.id), isShare_(group.isShare), changes_(group.id) {
    addTopics(names, group.topics);
    for (const auto& [partition, offset] : group.committed) {
        topics_.insert(names.topics.at(partition.topic));
        // A partition with a commit had a reader before the run, so it counts as unread from the start.
        history_.lanes[names.idOf(partition)] = {ReaderSpan()};
    }
    for (const ConsumerSpec& consumer : group.consumers) {
        addConsumer(names.nodes.at(consumer.name));
        if (consumer.topics) {
            addTopics(names, *consumer.topics);
        }
    }
}

ConsumerIndex GroupRecorder::addConsumer(NodeId consumer) {
    consumers_.push_back(consumer);
    reading_.emplace_back();
    changes_.addConsumer(consumer);
    return consumers_.size() - 1;
}

ConsumerIndex GroupRecorder::addConsoleConsumer(NodeId consumer, const ConsumerSpec& spec,
                                                const Names& names) {
    isShare_ = consumers_.empty() ? spec.isShare : isShare_;
    addTopics(names, *spec.topics);
    return addConsumer(consumer);
}

void GroupRecorder::onRealActivity(const World& world) {
    if (const CoordinatedGroup* group = world.group(id_)) {
        isShare_ = group->membership().type() == GroupType::Share;
        topics_.merge(group->membership().subscribedTopics());
        for (const auto& [partition, commit] : group->offsets.commits()) {
            topics_.insert(partition.topic);
        }
    }
}

void GroupRecorder::onState(const StateSpan& span) {
    std::vector<StateSpan>& states = history_.states;
    // A new coordinator usually finds the group just as it was.
    if (states.empty() || states.back().state != span.state || states.back().generation != span.generation ||
        states.back().type != span.type) {
        states.push_back(span);
    }
}

void GroupRecorder::onAction(const Names& names, const Action& action) {
    const auto* change = std::get_if<Reconfigure>(&action);
    if (change != nullptr && change->topics && contains(consumers_, names.nodes.at(change->client))) {
        addTopics(names, *change->topics);
    }
}

void GroupRecorder::onTopicDeleted(TopicId topic) {
    std::erase_if(history_.reads, [topic](const auto& entry) { return entry.first.topic == topic; });
}

void GroupRecorder::onPartitionsCreated(const World& world) {
    if (history_.lanes.empty()) {
        return;
    }
    for (const TopicPartition partition : world.metadata().partitionsOf(topics())) {
        history_.lanes.try_emplace(partition, std::vector{ReaderSpan{.from = world.now()}});
    }
}

void GroupRecorder::observeConsumer(const World& world, ConsumerIndex consumer) {
    const bool isHere = *world.groupOfConsumer(consumers_[consumer]) == id_;
    Partitions current = isHere ? partitionsHeldBy(world, consumers_[consumer]) : Partitions();
    for (const TopicPartition partition : current) {
        // A real client that leads the group may assign a topic that nobody has subscribed to.
        topics_.insert(partition.topic);
    }
    const auto isOutOfReach = [&](TopicPartition partition) {
        return hindranceTo(world, consumers_[consumer], partition) != Hindrance::None;
    };
    if (std::erase_if(current, isOutOfReach) > 0) {
        hindered_.insert(consumer);
    }
    for (const TopicPartition partition : reading_[consumer]) {
        if (!std::ranges::binary_search(current, partition)) {
            history_.removeReader(world.now(), partition, consumer);
        }
    }
    if (const std::optional<GroupType> protocol =
            isHere ? protocolOfMember(world, consumers_[consumer]) : std::nullopt) {
        history_.protocols.insert(*protocol);
        for (const TopicPartition partition : current) {
            history_.addReader(world.now(), partition, consumer, *protocol);
        }
    }
    reading_[consumer] = std::move(current);
}

Instant GroupRecorder::recheckHindered(const World& world) {
    for (const ConsumerIndex consumer : std::exchange(hindered_, {})) {
        observeConsumer(world, consumer);
    }
    Instant next = kNever;
    for (const ConsumerIndex consumer : hindered_) {
        next = std::min(next, nextLookAt(world, consumers_[consumer]));
    }
    return next;
}

Instant GroupRecorder::nextLookAt(const World& world, NodeId consumer) {
    constexpr Duration kPeriod{100};
    return std::min(world.now() + kPeriod, callbackEndOf(world, consumer).value_or(kNever));
}

void GroupRecorder::sampleLag(const World& world) {
    const CoordinatedGroup* group = world.group(id_);
    LagSample sample = LagSample::of(world.now(), consumers_.size());
    for (const TopicPartition partition : world.metadata().partitionsOf(topics())) {
        if (isShare_) {
            const std::int64_t lag = shareLagOf(world, id_, partition);
            sample.add(history_.readersOf(partition), lag);
            sampleUnacknowledged(world, partition, lag, sample);
        } else {
            const std::int64_t lag = lagOf(world, group, partition);
            sample.add(history_.readerOf(partition), lag);
            sampleUnprocessed(world, partition, lag, sample);
        }
    }
    history_.lag.append(std::move(sample));
}

std::optional<Offset> GroupRecorder::nextToProcess(const World& world, TopicPartition partition) const {
    if (const std::optional<ConsumerIndex> reader = history_.readerOf(partition)) {
        if (const std::optional<Offset> polled = firstUnprocessedOf(world, consumers_[*reader], partition)) {
            return polled;
        }
        if (const std::optional<Offset> position = positionOf(world, consumers_[*reader], partition)) {
            return position;
        }
    }
    return processedTo_.get(partition);
}

/// Records that were committed before they were processed are counted only while some others are not
/// committed, which spares the look at idle partitions.
void GroupRecorder::sampleUnprocessed(const World& world, TopicPartition partition, std::int64_t lag,
                                      LagSample& sample) const {
    if (lag == 0) {
        return;
    }
    const Offset end = world.latestReplica(partition)->highWatermark();
    const Offset next = std::min(nextToProcess(world, partition).value_or(end - lag), end);
    sample.unprocessed += end - next;
    sample.longestWait = std::max(sample.longestWait, waitOfRecord(world, {partition, next}));
}

/// A share group's start offset is that of its oldest record without an outcome.
void GroupRecorder::sampleUnacknowledged(const World& world, TopicPartition partition, std::int64_t lag,
                                         LagSample& sample) const {
    if (const std::optional<SharePartition> shared =
            lag > 0 ? world.sharePartition(id_, partition) : std::nullopt) {
        sample.unprocessed += lag;
        sample.longestWait =
            std::max(sample.longestWait, waitOfRecord(world, {partition, shared->startOffset()}));
    }
}

void GroupRecorder::thinLag(Duration period) {
    history_.lag = thinned(history_.lag, period);
}

void GroupRecorder::addTopics(const Names& names, const std::vector<std::string>& topics) {
    for (const std::string& topic : topics) {
        topics_.insert(names.topics.at(topic));
    }
}

} // namespace lab
