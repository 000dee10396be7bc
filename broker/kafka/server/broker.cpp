#include "broker/kafka/server/broker.h"

#include "broker/core/overloaded.h"

#include <algorithm>

namespace lab {

void Broker::handle(Context& context, Delivery& delivery) {
    const Overloaded handOver{
        [&](ConnectionClosed closed) { handle(context, delivery.from, closed); },
        [&](OneOf<Request, Response, Timer> auto& content) { handle(context, content); },
    };
    std::visit(handOver, delivery.content);
    if (verifications_.hasVerified()) {
        writeVerified(context);
    }
    if (replicas_.hasFinishedWrites()) {
        transactionCoordinator_.completeWrites(context, replicas_);
    }
    if (context.cluster().share && process_.isUp()) {
        relayShareWork(context);
    }
    if (replicas_.hasFinishedWrites()) {
        coordinator_.completeWrites(context, replicas_);
    }
}

void Broker::writeVerified(Context& context) {
    for (const auto& [replyTo, request, refused] : verifications_.takeVerified()) {
        if (const auto* produce = std::get_if<ProduceRequest>(&request)) {
            replicas_.handle(context, replyTo, *produce, refused);
        } else if (refused.empty()) {
            coordinator_.handle(context, replicas_, replyTo, std::get<TxnOffsetCommitRequest>(request));
        } else {
            context.reply(replyTo, TxnOffsetCommitResponse{refused.begin()->second});
        }
    }
}

void Broker::relayShareWork(Context& context) {
    ShareContext inShare = shareContextIn(context);
    shareCoordinator_.completeWrites(context, replicas_);
    for (ShareCoordinatorRequest& request : coordinator_.takeStateRequests()) {
        inShare.askCoordinator(std::move(request));
    }
    for (ShareOffsetsTask& task : coordinator_.takeShareOffsetsTasks()) {
        shareOffsetsTasks_.start(inShare, std::move(task));
    }
    for (const StatePersister::Result& result : persister_.takeResults()) {
        if (shareOffsetsTasks_.take(context, result)) {
            continue;
        }
        const Overloaded handOver{
            [&](const InitializeShareStateRequest& request) {
                coordinator_.onShareStateInitialized(context, replicas_, request.key, result.error);
            },
            [&](const OneOf<ReadShareStateRequest, WriteShareStateRequest> auto&) {
                sharePartitions_.onResult(inShare, result);
            },
            [](const OneOf<DeleteShareStateRequest, ReadShareSummaryRequest> auto&) {},
        };
        std::visit(handOver, result.request);
    }
    if (const Partitions advanced = replicas_.takeAdvanced(); !advanced.empty()) {
        sharePartitions_.onRecordsAvailable(inShare, advanced);
    }
}

void Broker::handle(Context& context, NodeId from, ConnectionClosed closed) {
    if (!process_.isUp()) {
        return;
    }
    if (closed.isByClient) {
        ShareContext inShare = shareContextIn(context);
        sharePartitions_.onClosedByClient(inShare, from, *closed.connection);
    } else {
        replicas_.onConnectionClosed(context, brokerAt(from), closed);
        persister_.onConnectionClosed(context, brokerAt(from), closed);
        transactionCoordinator_.onConnectionClosed(context, brokerAt(from), closed);
        verifications_.onConnectionClosed(replicas_, brokerAt(from), closed);
    }
}

void Broker::handle(Context& context, timer::Share timer) {
    if (timer == timer::Share::RetryStateRequests) {
        persister_.onTimer(context, image());
    } else {
        ShareContext inShare = shareContextIn(context);
        sharePartitions_.onTimer(inShare);
    }
}

void Broker::handle(Context& context, timer::Transactions timer) {
    switch (timer) {
    case timer::Transactions::AbortTimedOut:
        transactionCoordinator_.abortTimedOut(context, replicas_);
        break;
    case timer::Transactions::RetryMarkers:
        transactionCoordinator_.retryMarkers(context, replicas_);
        break;
    case timer::Transactions::RetryVerifications:
        verifications_.onTimer(context, replicas_);
        break;
    }
}

void Broker::handle(Context& context, const Request& request) {
    const auto* fromClient = std::get_if<ClientRequest>(&request.body);
    if (fromClient != nullptr && !isListening_) {
        context.closeConnection(request.replyTo);
        context.observer().onRequestDropped(request, context.self());
        return;
    }
    const Overloaded handOver{
        [&](const ClientRequest& body) { route(context, request.replyTo, body); },
        [&](const UpdateMetadataRequest& body) { applyImage(context, body.image); },
        [&](const WatchNotification& body) { candidate_.handle(context, body); },
        [&](const ControllerRequest& body) { candidate_.handle(context, request.replyTo, body); },
        [](const OneOf<ZooKeeperRequest, BrokerHeartbeatRequest> auto&) { failOnUnexpectedMessage(); },
    };
    if (process_.isUp()) {
        std::visit(handOver, request.body);
    }
}

void Broker::handle(Context& context, Response& response) {
    const Overloaded handOver{
        [&](FetchResponse& body) {
            replicas_.handle(context, brokerAt(response.from), response.correlation, body);
        },
        [&](AlterPartitionResponse& body) { replicas_.handle(body); },
        [&](StoreMetadataResponse& body) { ControllerCandidate::handle(context, body); },
        [&](AddPartitionsToTxnResponse& body) {
            verifications_.onAnswer(context, replicas_, response.correlation, body.error);
        },
        [&](WriteTxnMarkersResponse& body) {
            transactionCoordinator_.onMarkersAnswered(context, replicas_, response.correlation, body);
        },
        [&](OneOf<ReadShareStateResponse, ReadShareSummaryResponse> auto& body) {
            persister_.onAnswer(context, response.correlation, body.error, std::move(body.state));
        },
        [&](OneOf<InitializeShareStateResponse, WriteShareStateResponse, DeleteShareStateResponse> auto&
                body) { persister_.onAnswer(context, response.correlation, body.error); },
        [](auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(handOver, response.body);
}

void Broker::handle(Context& context, const Timer& timer) {
    const Overloaded handOver{
        [&](const timer::GroupDeadline& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::ExpireOffsets& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::Lifecycle& due) { onLifecycleTimer(context, due); },
        [&](const timer::Control& due) { candidate_.handle(context, due); },
        [&](const OneOf<timer::Share, timer::Transactions> auto& due) { this->handle(context, due); },
        [](const timer::Wake&) { failOnUnexpectedMessage(); },
        [&](const OneOf<timer::FetchWait, timer::FollowerWake, timer::Replication> auto& due) {
            replicas_.handle(context, due);
        },
    };
    std::visit(handOver, timer);
}

void Broker::route(Context& context, const ReplyTo& replyTo, const ClientRequest& request) {
    const Overloaded handOver{
        [&](const AlternativeOf<BrokerRequest> auto& body) {
            context.reply(replyTo, this->serve(context, body));
        },
        [&](const ProduceRequest& body) {
            if (body.transactionalId) {
                verifications_.verify(context, replicas_, replyTo, body);
            } else {
                replicas_.handle(context, replyTo, body);
            }
        },
        [&](const TxnOffsetCommitRequest& body) { verifications_.verify(context, replicas_, replyTo, body); },
        [&](const AlternativeOf<TransactionCoordinatorRequest> auto& body) {
            transactionCoordinator_.handle(context, replicas_, replyTo, body);
        },
        [&](const AlternativeOf<ReplicaManagerRequest> auto& body) {
            replicas_.handle(context, replyTo, body);
        },
        [&](const AlternativeOf<GroupCoordinatorRequest> auto& body) {
            coordinator_.handle(context, replicas_, replyTo, body);
        },
        [&](const AlternativeOf<SharePartitionRequest> auto& body) {
            ShareContext inShare = shareContextIn(context);
            sharePartitions_.handle(inShare, replyTo, body);
        },
        [&](const AlternativeOf<ShareCoordinatorRequest> auto& body) {
            shareCoordinator_.handle(context, replicas_, replyTo, body);
        },
        [&](const AlternativeOf<ForwardedRequest> auto& body) {
            context.forward(image().controllerNode(), replyTo, ControllerRequest(body));
        },
    };
    std::visit(handOver, request);
}

} // namespace lab
