#include "models/run/group_view.h"

#include "models/text/words.h"

namespace lab {

namespace {

template <typename View, typename Key>
std::optional<std::size_t> indexIn(const std::vector<View>& sorted, Key key, Key View::* field) {
    const auto found = std::ranges::lower_bound(sorted, key, {}, field);
    if (found == sorted.end() || (*found).*field != key) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - sorted.begin());
}

} // namespace

ConsumerView ConsumerView::ofReal(const std::string& name, NodeId node, Origin origin) {
    return {.spec = {.name = name, .topics = std::vector<std::string>()},
            .node = node,
            .origin = origin,
            .config = ConsumerConfig(ConfigReader(KafkaVersion::latest().consumer, {}), name)};
}

std::optional<ConsumerIndex> GroupView::indexOfConsumer(NodeId node) const {
    // Those that have come since the start are in no order, as a real one may take over an earlier name.
    if (!consumers.empty() && consumers.back().origin != Origin::Scenario) {
        const auto found = std::ranges::find(consumers, node, &ConsumerView::node);
        return found != consumers.end() ? std::optional(found - consumers.begin()) : std::nullopt;
    }
    return indexIn(consumers, node, &ConsumerView::node);
}

bool GroupView::mayShareInstanceId(const ConsumerView& consumer) const {
    return consumer.isReal() || std::ranges::any_of(consumers, [&consumer](const ConsumerView& other) {
               return other.node != consumer.node && other.config.instanceId == consumer.config.instanceId;
           });
}

std::optional<std::size_t> GroupView::indexOfPartition(TopicPartition partition) const {
    return indexIn(partitions, partition, &PartitionView::id);
}

Partitions GroupView::allPartitions() const {
    Partitions all;
    all.reserve(partitions.size());
    for (const PartitionView& partition : partitions) {
        all.push_back(partition.id);
    }
    return all;
}

std::string_view GroupView::consumerName(std::optional<ConsumerIndex> consumer) const {
    return consumer ? std::string_view(consumers[*consumer].spec.name) : std::string_view();
}

std::vector<std::string> GroupView::consumerNames() const {
    std::vector<std::string> names;
    names.reserve(consumers.size());
    for (const ConsumerView& consumer : consumers) {
        names.push_back(consumer.spec.name);
    }
    return names;
}

QString GroupView::listOf(const std::vector<ConsumerIndex>& some) const {
    QStringList names;
    for (const ConsumerIndex consumer : some) {
        names << toText(consumers[consumer].spec.name);
    }
    return Words::list(names);
}

Partitions GroupView::partitionsOf(std::optional<ConsumerIndex> owner) const {
    Partitions owned;
    for (const PartitionView& partition : partitions) {
        if (owner ? partition.isOwnedBy(*owner) : !partition.owner) {
            owned.push_back(partition.id);
        }
    }
    return owned;
}

} // namespace lab
