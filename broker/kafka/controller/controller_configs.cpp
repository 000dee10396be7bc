#include "broker/kafka/controller/controller.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/controller/request_checks.h"

namespace lab {

namespace {

/// The default of unclean.leader.election.interval.ms.
constexpr Duration kUncleanElectionInterval = std::chrono::minutes(5);

} // namespace

AlterConfigsResponse Controller::serve(Context& context, const AlterConfigsRequest& request) {
    const ApiError result = RequestChecks(draft_, context.cluster()).check(request, context.names());
    if (result.error == ErrorCode::None && !request.validateOnly) {
        std::visit([&](const auto& id) { this->alterConfig(context, id, request.change); },
                   request.resource.id);
        hasChanged_ = true;
    }
    return {result.error, result.message};
}

void Controller::alterConfig(Context& context, TopicId topic, const ConfigChange& change) {
    const std::shared_ptr<const TopicConfig> before = draft_.configs[indexOf(topic)];
    draft_.configs[indexOf(topic)] = topicConfigOf(context.cluster(), changed(before->own, change));
    const TopicConfig& after = draft_.configOf(topic);

    if (after.minInsyncReplicas != before->minInsyncReplicas) {
        // The high watermark may now move on without the eligible replicas.
        changeTopic(topic, [](TopicPartition, PartitionMetadata& state) { state.elr.clear(); });
    }
    if (!after.allowsUncleanElection || before->allowsUncleanElection) {
        return;
    }
    // KRaft notices the new setting only in a periodic check.
    if (context.cluster().mode == ControllerMode::Kraft) {
        context.setTimer(nextBeat(context.now(), kUncleanElectionInterval), timer::Control::ElectUncleanly);
    } else {
        electUncleanly();
    }
}

void Controller::alterConfig(Context& /*context*/, BrokerId broker, const ConfigChange& change) {
    DynamicBrokerConfig dynamic = *draft_.brokerConfig;
    dynamic.own[broker] = changed(dynamic.ownOf(broker), change);
    std::erase_if(dynamic.own, [](const auto& entry) { return entry.second.empty(); });
    draft_.brokerConfig = std::make_shared<const DynamicBrokerConfig>(std::move(dynamic));
}

void Controller::alterConfig(Context& context, const GroupId& group, const ConfigChange& change) {
    const ClusterConfig& cluster = context.cluster();
    GroupConfigs configs = *draft_.groupConfigs;
    const Config own = changed(configs.of(group).own, change);
    configs.own.erase(group);
    if (!own.empty()) {
        configs.own.emplace(group, GroupConfig::of(*cluster.kafka, cluster.settings, own));
    }
    draft_.groupConfigs = std::make_shared<const GroupConfigs>(std::move(configs));
}

void Controller::alterConfig(Context& context, AllBrokers /*brokers*/, const ConfigChange& change) {
    DynamicBrokerConfig dynamic = *draft_.brokerConfig;
    dynamic.defaults = changed(dynamic.defaults, change);
    draft_.brokerConfig = std::make_shared<const DynamicBrokerConfig>(std::move(dynamic));
    for (std::size_t index = 0; index < draft_.configs.size(); ++index) {
        if (draft_.configs[index]) {
            alterConfig(context, idAt<TopicId>(index), {});
        }
    }
}

std::shared_ptr<const TopicConfig> Controller::topicConfigOf(const ClusterConfig& cluster,
                                                             const Config& own) const {
    return std::make_shared<const TopicConfig>(
        TopicConfig::of(*cluster.kafka, overlaid(cluster.settings, draft_.brokerConfig->defaults), own));
}

void Controller::electUncleanly() {
    changeAll([this](TopicPartition partition, PartitionMetadata& state) {
        if (!state.leader) {
            elect(state, ElectionRules::of(draft_, partition.topic));
        }
    });
}

} // namespace lab
