#include "models/run/consumer_view.h"

#include "broker/sim/world/world.h"
#include "models/run/readers.h"

namespace lab {

namespace {

Activity activityOf(const ConsumerApp& program, Instant now) {
    if (program.consumer().core().listener.isRunningAt(now)) {
        return Activity::InCallback;
    }
    if (program.unprocessedRecords() > 0) {
        return Activity::Processing;
    }
    return program.consumer().isStable() ? Activity::Polling : Activity::Joining;
}

ConsumerView viewSimulated(const World& world, NodeId node) {
    const ClientProcess& client = world.client(node);
    const ConsumerSpec& spec = std::get<ConsumerLaunch>(client.spec()).spec;
    const ConsumerApp* program = client.consumer();
    ConsumerView view{
        .spec = spec,
        .node = node,
        .origin = world.consoleClients().contains(node) ? Origin::Command : Origin::Scenario,
        .config =
            program != nullptr ? program->consumer().core().config : spec.configUnder(*world.cluster().kafka),
        .failure = client.failure(),
        .isTransactional = transactionalIdIn(*world.cluster().kafka, spec.producerConfig).has_value(),
    };
    if (program != nullptr) {
        view.activity = activityOf(*program, world.now());
        view.leftPollAt = program->leftPollAt();
        view.unprocessedRecords = program->unprocessedRecords();
        view.polls = program->polls().total;
        view.emptyPolls = program->polls().empty;
    }
    return view;
}

ConsumerView viewConnected(const RealMember& member, const Names& names) {
    ConsumerView view = ConsumerView::ofReal(names.nodes[member.node()], member.node(), Origin::Connected);
    for (const TopicId topic : member.topics()) {
        view.spec.topics->push_back(names.topics[topic]);
    }
    view.config.clientId = member.clientId();
    view.config.instanceId = member.identity().instanceId;
    view.config.groupType = member.groupType();
    view.config.protocol = member.protocol();
    view.config.fetchLimits.isolation = member.isolation();
    if (member.process().isUp()) {
        const bool isRefused = member.lastError() == ErrorCode::GroupIdNotFound ||
                               member.lastError() == ErrorCode::InconsistentGroupProtocol;
        view.activity = member.isJoining() && !isRefused ? Activity::Joining : Activity::Polling;
        view.failure = isRefused ? std::optional(member.lastError()) : std::nullopt;
    }
    return view;
}

} // namespace

ConsumerView viewConsumer(const World& world, NodeId node, const GroupView& group) {
    const RealMember* real = world.realClients().find(node);
    if (real != nullptr && real->identity().group != group.id) {
        // The consumer has gone, and a member of another group now has its name.
        return ConsumerView::ofReal(world.names().nodes[node], node, Origin::Connected);
    }
    ConsumerView view = real != nullptr ? viewConnected(*real, world.names()) : viewSimulated(world, node);
    view.state = world.process(node).state();
    view.stateSince = world.process(node).since();
    view.isCutOff = group.coordinator && world.network().isCut(node, nodeOf(*group.coordinator));
    view.isMember = memberOf(world, node) != nullptr;
    if (view.config.groupType != GroupType::Classic) {
        const GroupConfig& config = world.metadata().groupConfigs->of(group.id);
        const GroupConfig::Heartbeats& heartbeats =
            view.config.groupType == GroupType::Share ? config.share : config.consumer;
        view.config.sessionTimeout = heartbeats.sessionTimeout;
        view.config.heartbeatInterval = heartbeats.interval;
    }
    view.sessionTimeout = view.config.sessionTimeout;
    view.showsProtocol = group.history.hasMixedProtocols();
    return view;
}

} // namespace lab
