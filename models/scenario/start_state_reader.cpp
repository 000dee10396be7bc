#include "models/scenario/start_state_reader.h"

#include "broker/core/contains.h"
#include "models/scenario/limits.h"
#include "models/scenario/part.h"
#include "models/text/words.h"

namespace lab {

void StartStateReader::readCluster(const Fields& fields, ClusterSpec& cluster) {
    const std::optional<Field> down = fields.find("down");
    if (!down || down->list(limits::kBrokers).empty()) {
        return;
    }
    cluster.down = down->replicas(cluster.brokers);
    if (std::ssize(cluster.down) == cluster.brokers) {
        down->fail(tr("at least one broker must be up at the start"));
    }
}

Brokers StartStateReader::readSomeOf(const Brokers& replicas, const Field& entry,
                                     const ClusterSpec& cluster) {
    if (cluster.kafka->hasEligibleLeaderReplicas && entry.node().kind == YamlNode::Kind::List &&
        entry.node().items.empty()) {
        return {};
    }
    Brokers some = entry.replicas(cluster.brokers);
    if (!std::ranges::all_of(some, [&](BrokerId broker) { return contains(replicas, broker); })) {
        entry.fail(tr("an in-sync or eligible replica must be one of the partition's replicas"));
    }
    return some;
}

void StartStateReader::readElrs(const Field& list, const ClusterSpec& cluster, TopicSpec& topic) {
    if (!cluster.kafka->hasEligibleLeaderReplicas) {
        list.fail(filled(tr("Kafka %1 has no eligible leader replicas; elr needs Kafka %2"),
                         cluster.kafka->name, KafkaVersion::latest().name));
    }
    for (const Field& entry : forEachPartition(list, topic)) {
        const Brokers& isr = topic.isrs[topic.elrs.size()];
        const Brokers& elr =
            topic.elrs.emplace_back(readSomeOf(topic.replicas[topic.elrs.size()], entry, cluster));
        if (std::ranges::find_first_of(elr, isr) != elr.end()) {
            entry.fail(tr("a replica cannot be both in sync and eligible"));
        }
    }
}

void StartStateReader::readTopic(const Fields& fields, const ClusterSpec& cluster, TopicSpec& topic) {
    if (topic.replicas.empty() && (fields.find("isr") || fields.find("leaders"))) {
        fields.require("replicas");
    }
    for (const Field& entry : forEachPartition(fields.find("isr"), topic)) {
        topic.isrs.push_back(readSomeOf(topic.replicas[topic.isrs.size()], entry, cluster));
    }
    if (const std::optional<Field> elr = fields.find("elr")) {
        fields.require("isr");
        readElrs(*elr, cluster, topic);
    }
    for (const Field& entry : forEachPartition(fields.find("leaders"), topic)) {
        // With an empty ISR the entry names the last leader, which may be any replica.
        const std::size_t number = topic.leaders.size();
        const bool hasIsr = !topic.isrs.empty() && !topic.isrs[number].empty();
        const BrokerId leader = topic.leaders.emplace_back(BrokerId{entry.count(0, cluster.brokers - 1)});
        if (!contains((hasIsr ? topic.isrs : topic.replicas)[number], leader)) {
            entry.fail(tr("a leader must be one of the partition's in-sync replicas"));
        }
    }
    for (const Field& entry : forEachPartition(fields.find("log-ends"), topic)) {
        topic.logEnds.push_back(entry.integer(0, limits::kOffset));
    }
}

void StartStateReader::readGroup(const Fields& fields, GroupSpec& group) {
    const std::optional<Field> committed = fields.find("committed");
    if (!committed) {
        return;
    }
    Fields::requireMap(*committed);
    for (std::size_t index = 0; index < committed->node().keys.size(); ++index) {
        const Field key(tr("a partition"), committed->node().keys[index]);
        const Offset offset = Field(key.text(), committed->node().items[index]).integer(0, limits::kOffset);
        if (!group.committed.emplace(readPartition(key), offset).second) {
            key.fail(filled(tr("%1 is given twice"), key.text()));
        }
    }
}

void StartStateReader::readConsumer(const Fields& fields, const GroupSpec& group, ConsumerSpec& consumer) {
    if (const auto memberId = fields.find("member-id")) {
        consumer.memberId = memberId->name();
        fields.require("owns");
    }
    const std::optional<Field> owns = fields.find("owns");
    if (!owns) {
        return;
    }
    if (consumer.start != kStart) {
        owns->fail(filled(tr("%1 is a member from time 0, as it has \"owns\", and so cannot start later"),
                          consumer.name));
    }
    const ConsumerSpec running = withGroupDefaults(consumer, group);
    checkIdentity(*owns, running);
    consumer.owns.emplace();
    if (group.isShare) {
        // Other members may have the same partitions.
        owned_.clear();
    }
    for (const Field& entry : owns->list(limits::kPartitions)) {
        const PartitionName& partition = consumer.owns->emplace_back(readPartition(entry));
        if (!contains(*running.topics, partition.topic)) {
            entry.fail(filled(tr("%1 owns %2, but does not subscribe to its topic"), consumer.name,
                              nameOf(partition)));
        }
        if (!owned_.insert(partition).second) {
            entry.fail(
                filled(group.isShare ? tr("%1 is given twice") : tr("%1 has two owners"), nameOf(partition)));
        }
    }
}

std::vector<Field> StartStateReader::forEachPartition(const std::optional<Field>& list,
                                                      const TopicSpec& topic) {
    std::vector<Field> entries = list ? list->list(limits::kPartitions) : std::vector<Field>();
    if (list && std::ssize(entries) != topic.partitions) {
        list->fail(filled(tr("%1 needs one entry for each partition, and topic %2 has %3"), list->label(),
                          topic.name, topic.partitions));
    }
    return entries;
}

PartitionName StartStateReader::readPartition(const Field& field) {
    PartitionName name = topics_.resolvePartition(field.text().trimmed(), field);
    const auto [count, isNew] = partitionCounts_.try_emplace(name.topic);
    if (const TopicSpec* topic = isNew ? findNamed(setup_.topics, name.topic) : nullptr) {
        count->second = topic->partitions;
    }
    if (name.partition >= count->second) {
        field.fail(filled(tr("there is no partition %1 at time 0"), nameOf(name)));
    }
    return name;
}

void StartStateReader::checkIdentity(const Field& where, const ConsumerSpec& consumer) {
    const std::string instanceId =
        ConfigReader(setup_.cluster.kafka->consumer, consumer.config).text("group.instance.id");
    if ((!consumer.memberId.empty() && !memberIds_.insert(consumer.memberId).second) ||
        (!instanceId.empty() && !instanceIds_.insert(instanceId).second)) {
        where.fail(filled(tr("%1 has the member-id or group.instance.id of another member"), consumer.name));
    }
}

} // namespace lab
