#include "broker/kafka/clients/share/kafka_share_consumer.h"

#include "broker/core/overloaded.h"

namespace lab {

void KafkaShareConsumer::resume(ClientContext& context, const InitialMembership& initial) {
    core_.metadata.handle(context, core_.network, {.image = initial.image});
    membership_.resume(context, core_, initial);
}

std::vector<RecordRun> KafkaShareConsumer::poll(ClientContext& context) {
    if (core_.fatalError) {
        return {};
    }
    membership_.onPoll();
    std::vector<RecordRun> records = fetcher_.collect(core_);
    if (records.empty()) {
        fetcher_.sendFetches(context, core_, identity().member);
    }
    countReturned(context, records);
    return records;
}

bool KafkaShareConsumer::commitSync(ClientContext& context) {
    commitEnds_ = commitEnds_.value_or(context.now() + core_.config.apiTimeout);
    if (!fetcher_.sendAcknowledgements(context, core_, identity().member)) {
        if (!context.hasReached(*commitEnds_)) {
            return false;
        }
        context.reportError(ErrorCode::RequestTimedOut);
    }
    commitEnds_.reset();
    return true;
}

bool KafkaShareConsumer::close(ClientContext& context) {
    closeEnds_ = closeEnds_.value_or(context.now() + closeTimeout());
    if (!fetcher_.closeSessions(context, core_, identity().member) && !context.hasReached(*closeEnds_)) {
        return false;
    }
    membership_.leave(context, core_, LeaveReason::Closing);
    return isDoneWithCoordinator() || context.hasReached(*closeEnds_);
}

void KafkaShareConsumer::runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) {
    membership_.run(context, core_, leftPollAt);
    core_.metadata.refreshIfDue(context, core_.network);
}

void KafkaShareConsumer::handle(ClientContext& context, Response& response) {
    const Overloaded route{
        [&](const OneOf<ShareFetchResponse, ShareAcknowledgeResponse> auto& body) {
            fetcher_.handle(context, core_, brokerAt(response.from), body);
        },
        [&](const ShareGroupHeartbeatResponse& body) {
            membership_.handle(context, core_, response.correlation, body);
        },
        [&](const MetadataResponse& body) { core_.metadata.handle(context, core_.network, body); },
        [&](const FindCoordinatorResponse& body) { core_.coordinator.handle(context, core_.network, body); },
        [](const auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(route, response.body);
}

} // namespace lab
