#include "models/run/group_recorder.h"

#include "broker/core/contains.h"
#include "models/run/readers.h"

namespace lab {

GroupRecorder::GroupRecorder(const GroupSpec& group, const Names& names)
    : id_(group.id), reading_(group.consumers.size()) {
    addTopics(names, group.topics);
    for (const ConsumerSpec& consumer : group.consumers) {
        consumers_.push_back(names.nodes.at(consumer.name));
        if (consumer.topics) {
            addTopics(names, *consumer.topics);
        }
    }
}

void GroupRecorder::onStateChanged(Instant at, const event::GroupStateChanged& change) {
    history_.states.push_back({at, change.state, change.generation});
}

void GroupRecorder::onAction(const World& world, const Action& action) {
    const Names& names = world.names();
    if (std::holds_alternative<LinkChange>(action)) {
        for (ConsumerIndex consumer = 0; consumer < consumers_.size(); ++consumer) {
            observeConsumer(world, consumer);
        }
    } else if (const auto* change = std::get_if<Reconfigure>(&action)) {
        if (change->topics && contains(consumers_, names.nodes.at(change->client))) {
            addTopics(names, *change->topics);
        }
    } else if (std::holds_alternative<AddPartitions>(action) && !history_.lanes.empty()) {
        for (const TopicPartition partition : world.metadata().partitionsOf(topics())) {
            history_.lanes.try_emplace(partition, std::vector{ReaderSpan{.from = world.now()}});
        }
    }
}

void GroupRecorder::observeConsumer(const World& world, ConsumerIndex consumer) {
    Partitions current = partitionsReadBy(world, consumers_[consumer]);
    for (const TopicPartition partition : reading_[consumer]) {
        if (history_.readerOf(partition) == consumer && !std::ranges::binary_search(current, partition)) {
            setReader(world.now(), partition, std::nullopt);
        }
    }
    for (const TopicPartition partition : current) {
        setReader(world.now(), partition, consumer);
    }
    reading_[consumer] = std::move(current);
}

void GroupRecorder::sampleLag(const World& world) {
    const CoordinatedGroup* group = world.group(id_);
    LagSample sample{.at = world.now(), .isByConsumer = consumers_.size() <= LagSample::kMaxConsumersApart};
    sample.read.resize(sample.isByConsumer ? consumers_.size() : 1);
    for (const TopicPartition partition : world.metadata().partitionsOf(topics())) {
        const std::optional<ConsumerIndex> reader = history_.readerOf(partition);
        std::int64_t& band = reader ? sample.read[sample.isByConsumer ? *reader : 0] : sample.unread;
        band += lagOf(world, group, partition);
    }
    history_.lag.append(std::move(sample));
}

void GroupRecorder::thinLag(Duration period) {
    ChunkedList<LagSample> kept;
    for (const LagSample& sample : history_.lag) {
        if ((sample.at - kStart) % period == Duration::zero()) {
            kept.append(sample);
        }
    }
    history_.lag = std::move(kept);
}

void GroupRecorder::addTopics(const Names& names, const std::vector<std::string>& topics) {
    for (const std::string& topic : topics) {
        topics_.insert(names.topics.at(topic));
    }
}

void GroupRecorder::setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader) {
    std::vector<ReaderSpan>& lane = history_.lanes[partition];
    if (lane.empty() || lane.back().reader != reader) {
        lane.push_back({at, reader});
    }
}

} // namespace lab
