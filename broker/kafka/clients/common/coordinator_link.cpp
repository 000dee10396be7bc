#include "broker/kafka/clients/common/coordinator_link.h"

namespace lab {

void CoordinatorLink::forgetIfDisconnected(const ClientContext& context, const NetworkClient& network) {
    if (connection_ && network.isBackingOff(context, *connection_)) {
        connection_.reset();
    }
}

std::optional<Connection> CoordinatorLink::connect(ClientContext& context, NetworkClient& network) {
    if (connection_ || !lookup_.maySend(context)) {
        return connection_;
    }
    if (const std::optional<Connection> broker = network.anyBroker(context)) {
        lastLookup_ = network.send(context, *broker, FindCoordinatorRequest{key_});
        lookup_.onSent();
    }
    return std::nullopt;
}

void CoordinatorLink::handle(ClientContext& context, NetworkClient& network,
                             const FindCoordinatorResponse& response) {
    if (response.error == ErrorCode::CoordinatorNotAvailable) {
        network.reportOnce(context, response.error);
    }
    // Brokers go on naming a dead coordinator until the controller has ended that broker's session.
    const Connection named{response.coordinator.value_or(BrokerId()), Connection::Kind::Coordinator};
    const bool isFound = response.coordinator && !network.isBackingOff(context, named);
    lookup_.onAnswer(context, isFound);
    if (isFound) {
        connection_ = named;
        foundAt_ = context.now();
        network.connect(context, named);
    }
}

void CoordinatorLink::onError(ClientContext& context, NetworkClient& network, ErrorCode error) {
    if (connection_ && isRetriable(error)) {
        // Java's consumer does not report a failed connection as an error of the request.
        if (error != ErrorCode::NetworkException) {
            network.reportOnce(context, error);
        }

        network.disconnect(context, *connection_, ErrorCode::NetworkException);
        connection_.reset();
    }
}

} // namespace lab
