#include "models/run/group_recorder.h"

#include "broker/core/contains.h"
#include "models/run/readers.h"
#include "models/run/samples.h"

namespace lab {

GroupRecorder::GroupRecorder(const GroupSpec& group, const Names& names)
    : id_(group.id),
      reading_(group.consumers.size()),
      changes_(group.id, group.consumers.empty() ? NodeId() : names.nodes.at(group.consumers.front().name)) {
    addTopics(names, group.topics);
    for (const auto& [partition, offset] : group.committed) {
        topics_.insert(names.topics.at(partition.topic));
        // It has had a reader before the run.
        history_.lanes[names.idOf(partition)] = {ReaderSpan()};
    }
    for (const ConsumerSpec& consumer : group.consumers) {
        consumers_.push_back(names.nodes.at(consumer.name));
        if (consumer.topics) {
            addTopics(names, *consumer.topics);
        }
    }
}

void GroupRecorder::onState(const StateSpan& span) {
    std::vector<StateSpan>& states = history_.states;
    // A new coordinator usually finds the group just as it was.
    if (states.empty() || states.back().state != span.state || states.back().generation != span.generation) {
        states.push_back(span);
    }
}

void GroupRecorder::onAction(const Names& names, const Action& action) {
    const auto* change = std::get_if<Reconfigure>(&action);
    if (change != nullptr && change->topics && contains(consumers_, names.nodes.at(change->client))) {
        addTopics(names, *change->topics);
    }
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
    Partitions current = partitionsHeldBy(world, consumers_[consumer]);
    const auto isOutOfReach = [&](TopicPartition partition) {
        return hindranceTo(world, consumers_[consumer], partition) != Hindrance::None;
    };
    if (std::erase_if(current, isOutOfReach) > 0) {
        hindered_.insert(consumer);
    }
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

bool GroupRecorder::recheckHindered(const World& world) {
    for (const ConsumerIndex consumer : std::exchange(hindered_, {})) {
        observeConsumer(world, consumer);
    }
    return !hindered_.empty();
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
    history_.lag = thinned(history_.lag, period);
}

void GroupRecorder::addTopics(const Names& names, const std::vector<std::string>& topics) {
    for (const std::string& topic : topics) {
        topics_.insert(names.topics.at(topic));
    }
}

void GroupRecorder::setReader(Instant at, TopicPartition partition, std::optional<ConsumerIndex> reader) {
    std::vector<ReaderSpan>& lane = history_.lanes[partition];
    if (at == kStart) {
        lane.clear();
    }
    if (lane.empty() || lane.back().reader != reader) {
        lane.push_back({at, reader});
    }
}

} // namespace lab
