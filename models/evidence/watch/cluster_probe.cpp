#include "models/evidence/watch/cluster_probe.h"

#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <span>

namespace lab {

namespace {

Brokers brokersIn(std::span<const std::int32_t> ids) {
    Brokers brokers;
    for (const std::int32_t id : ids) {
        brokers.push_back({id});
    }
    return brokers;
}

PastedReplicas replicasIn(const rd_kafka_metadata_partition_t& partition) {
    return {partition.leader >= 0 ? std::optional(BrokerId{partition.leader}) : std::nullopt,
            brokersIn({partition.replicas, static_cast<std::size_t>(partition.replica_cnt)}),
            brokersIn({partition.isrs, static_cast<std::size_t>(partition.isr_cnt)})};
}

} // namespace

std::vector<PartitionName> keepLastLags(ClusterObservation& seen, const ClusterObservation& last,
                                        const std::set<PartitionName>& partitions) {
    std::vector<PartitionName> kept;
    for (const PartitionName& name : partitions) {
        const auto known = last.state.partitions.find(name);
        if (known != last.state.partitions.end() && known->second.logEnd) {
            seen.state.partitions.at(name).logEnd = known->second.logEnd;
            seen.logStarts[name] = last.logStarts.at(name);
            kept.push_back(name);
        }
    }
    for (auto& [id, group] : seen.state.groups) {
        const auto known = last.state.groups.find(id);
        if (known == last.state.groups.end()) {
            continue;
        }
        for (const PartitionName& name : kept) {
            group.committed.erase(name);
            if (const auto commit = known->second.committed.find(name);
                commit != known->second.committed.end()) {
                group.committed.insert(*commit);
            }
        }
    }
    return kept;
}

ClusterObservation ClusterProbe::look(const Progress& progress) {
    seen_ = {};
    misses_.clear();
    incompletePartitions_.clear();
    readTopics();
    progress(0.2);
    describeGroups(listGroups());
    progress(0.4);
    // Commits come before log ends, so that no lag is negative.
    readCommits();
    dropUnwantedGroups();
    std::map<std::optional<BrokerId>, std::vector<PartitionName>> byLeader;
    for (const auto& [name, partition] : seen_.state.partitions) {
        if (isWanted(name.topic)) {
            byLeader[partition.replicas->leader].push_back(name);
        }
    }
    byLeader.erase(std::nullopt);
    for (const auto& [leader, partitions] : byLeader) {
        progress(0.6);
        readLogs(partitions, LogEnd::Latest);
    }
    // Old figures are kept only if a broker has not answered. A missing permission stays missing, and would
    // freeze them for ever.
    if (seen_.isPartlyStale) {
        for (const PartitionName& name : keepLastLags(seen_, last_, incompletePartitions_)) {
            misses_[tr("Stale: the offsets and the lag of %1 are as they were last seen.")]
                << toText(nameOf(name));
        }
    }
    sumUpMisses();
    last_ = seen_;
    return seen_;
}

void ClusterProbe::readTopics() {
    const AdminClient::Metadata metadata = client_.metadata();
    for (const rd_kafka_metadata_broker_t& broker : std::span(metadata->brokers, metadata->broker_cnt)) {
        seen_.liveBrokers.push_back({broker.id});
    }
    std::ranges::sort(seen_.liveBrokers);
    for (const rd_kafka_metadata_topic_t& topic : std::span(metadata->topics, metadata->topic_cnt)) {
        if (topic.topic == kShareStateTopicName) {
            // librdkafka leaves share groups out of its list of groups, so this topic is the only sign of
            // them.
            misses_[tr("Not shown: share groups, which librdkafka cannot see. The cluster has had some, as "
                       "it has %1; kafka-share-groups lists them.")]
                << toText(kShareStateTopicName);
            continue;
        }
        // The partitions of __consumer_offsets show who coordinates a group, and why.
        if (!isWanted(topic.topic) && topic.topic != kOffsetsTopicName) {
            continue;
        }
        seen_.state.topicConfigs.try_emplace(topic.topic);
        for (const rd_kafka_metadata_partition_t& partition :
             std::span(topic.partitions, topic.partition_cnt)) {
            const PartitionName name{topic.topic, partition.id};
            const auto known = last_.state.partitions.find(name);
            seen_.state.partitions[name] = {known != last_.state.partitions.end() ? known->second.logEnd
                                                                                  : std::nullopt,
                                            replicasIn(partition)};
            seen_.logStarts[name] = last_.logStarts[name];
        }
    }
    if (std::ssize(seen_.state.partitions) > limits::kPartitions) {
        throw ClusterUnreachable(
            filled(tr("The cluster has more than the limit of %1 partitions. Choose some topics."),
                   limits::kPartitions),
            true);
    }
    for (const std::string& topic : topics_.literals()) {
        if (!seen_.state.topicConfigs.contains(topic)) {
            misses_[tr("There is no topic %1, or no right to describe it.")] << toText(topic);
        }
    }
}

void ClusterProbe::readLogs(const std::vector<PartitionName>& partitions, LogEnd end) {
    const AdminClient::PartitionList list(
        rd_kafka_topic_partition_list_new(static_cast<int>(partitions.size())));
    for (const auto& [topic, number] : partitions) {
        rd_kafka_topic_partition_list_add(list.get(), topic.c_str(), number)->offset =
            end == LogEnd::Latest ? RD_KAFKA_OFFSET_END : RD_KAFKA_OFFSET_BEGINNING;
    }
    const rd_kafka_resp_err_t error = client_.listOffsets(*list);
    for (const rd_kafka_topic_partition_t& found : std::span(list->elems, list->cnt)) {
        const PartitionName name{found.topic, found.partition};
        if (found.offset < 0) {
            miss(tr("the log of"), nameOf(name), found.err != RD_KAFKA_RESP_ERR_NO_ERROR ? found.err : error);
            if (end == LogEnd::Latest) {
                incompletePartitions_.insert(name);
            }
        } else if (end == LogEnd::Latest) {
            seen_.state.partitions.at(name).logEnd = found.offset;
        } else {
            seen_.logStarts[name] = found.offset;
        }
    }
    // A leader that has not answered for the log ends is not asked for the log starts, to avoid waiting
    // twice.
    if (end == LogEnd::Latest && error == RD_KAFKA_RESP_ERR_NO_ERROR) {
        readLogs(partitions, LogEnd::Earliest);
    }
}

/// Kafka's internal topics are left out unless they are asked for.
bool ClusterProbe::isWanted(const std::string& topic) const {
    return topics_.isEmpty() ? !topic.starts_with("__") : topics_.passes(topic);
}

void ClusterProbe::miss(const QString& what, const std::string& name, rd_kafka_resp_err_t error) {
    if (error == RD_KAFKA_RESP_ERR_NOT_COORDINATOR || error == RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE) {
        client_.forgetCoordinators();
    }
    QString remark;
    switch (error) {
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED:
        remark = filled(tr("This user lacks the right (Describe) to see %1 %2."), what, "%1");
        break;
    case RD_KAFKA_RESP_ERR__UNSUPPORTED_FEATURE:
    case RD_KAFKA_RESP_ERR_UNSUPPORTED_VERSION:
        remark = filled(tr("The cluster cannot be asked for %1 %2."), what, "%1");
        break;
    default:
        seen_.isPartlyStale = true;
        remark =
            filled(tr("Stale: there is no answer about %1 %2 (%3)."), what, "%1", rd_kafka_err2str(error));
    }
    misses_[remark] << toText(name);
}

void ClusterProbe::sumUpMisses() {
    for (auto& [remark, names] : misses_) {
        names.removeDuplicates();
        seen_.remarks << filled(remark, Words::list(names));
    }
}

} // namespace lab
