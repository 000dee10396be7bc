#include "models/shell/kafka_tools/reassignment_throttles.h"

#include "broker/core/contains.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

struct ThrottledMove {
    Brokers sources;
    Brokers destinations;
};

Brokers brokersOutside(Brokers brokers, const Brokers& others) {
    std::erase_if(brokers, [&others](BrokerId broker) { return contains(others, broker); });
    return brokers;
}

void changeSettings(const ToolContext& context, const ConfigResource& resource, const ConfigChange& change) {
    const AlterConfigsResponse& answer = context.admin.askController(AlterConfigsRequest{resource, change});
    requireSuccess(answer.error, answer.message);
}

} // namespace

void setThrottles(const ToolContext& context, const MetadataImage& image, const ReplicaPlan& plan,
                  const std::vector<ListReassignmentsResponse::Move>& underWay, std::int64_t bytesPerSecond) {
    std::map<TopicPartition, ThrottledMove> moves;
    for (const ListReassignmentsResponse::Move& move : underWay) {
        moves[move.partition] = {brokersOutside(move.replicas, move.adding), move.adding};
    }
    for (const auto& [partition, target] : plan) {
        ThrottledMove& move =
            moves.try_emplace(partition, ThrottledMove{image.find(partition)->replicas}).first->second;
        move.destinations = brokersOutside(target, move.sources);
    }

    std::map<TopicId, std::pair<QStringList, QStringList>> replicas;
    std::set<BrokerId> brokers;
    for (const auto& [partition, move] : moves) {
        const auto list = [&, number = partition.partition](Brokers some, QStringList& entries) {
            std::ranges::sort(some);
            for (const BrokerId broker : some) {
                entries << filled("%1:%2", number, broker);
                brokers.insert(broker);
            }
        };
        list(move.sources, replicas[partition.topic].first);
        list(move.destinations, replicas[partition.topic].second);
    }
    for (const auto& [topic, lists] : replicas) {
        changeSettings(context, {topic},
                       {{std::string(kLeaderReplicasKey), lists.first.join(',').toStdString()},
                        {std::string(kFollowerReplicasKey), lists.second.join(',').toStdString()}});
    }
    const std::string rate = std::to_string(bytesPerSecond);
    for (const BrokerId broker : brokers) {
        changeSettings(context, {broker},
                       {{std::string(kLeaderRateKey), rate}, {std::string(kFollowerRateKey), rate}});
    }
    context.print(filled("The inter-broker throttle limit was set to %1 B/s", bytesPerSecond));
}

void clearThrottles(const ToolContext& context, const ReplicaPlan& plan) {
    const Brokers listed = listedBrokers(context.admin.metadata());
    std::set<BrokerId> brokers(listed.begin(), listed.end());
    std::map<QString, TopicId> topics;
    for (const auto& [partition, target] : plan) {
        brokers.insert(target.begin(), target.end());
        topics[context.nameOf(partition.topic)] = partition.topic;
    }

    context.print(filled("Clearing broker-level throttles on broker%1 %2", brokers.size() == 1 ? "" : "s",
                         commaList({brokers.begin(), brokers.end()})));
    for (const BrokerId broker : brokers) {
        changeSettings(
            context, {broker},
            {{std::string(kLeaderRateKey), std::nullopt}, {std::string(kFollowerRateKey), std::nullopt}});
    }
    const auto names = std::views::keys(topics);
    context.print(filled("Clearing topic-level throttles on topic%1 %2", topics.size() == 1 ? "" : "s",
                         QStringList(names.begin(), names.end()).join(',')));
    for (const auto& [name, topic] : topics) {
        changeSettings(context, {topic},
                       {{std::string(kLeaderReplicasKey), std::nullopt},
                        {std::string(kFollowerReplicasKey), std::nullopt}});
    }
}

} // namespace lab::shell
