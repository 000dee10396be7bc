#include "broker/clients/consumer/coordinator_link.h"

namespace lab {

std::optional<Connection> CoordinatorLink::connect(ClientContext& context, NetworkClient& network) {
    if (!connection_ && lookup_.maySend(context)) {
        network.send(context, {network.anyBroker(context)}, FindCoordinatorRequest{group_});
        lookup_.onSent();
    }
    return connection_;
}

void CoordinatorLink::handle(ClientContext& context, NetworkClient& network,
                             const FindCoordinatorResponse& response) {
    lookup_.onAnswer(context, response.coordinator.has_value());
    if (response.error == ErrorCode::CoordinatorNotAvailable) {
        network.reportOnce(context, response.error);
    }
    if (response.coordinator) {
        connection_ = Connection{.broker = *response.coordinator, .isForGroup = true};
        foundAt_ = context.now();
    }
}

void CoordinatorLink::onError(ClientContext& context, NetworkClient& network, ErrorCode error) {
    if (connection_ && isRetriable(error)) {
        // A connection that fails is no error of a request, as far as Java's consumer is concerned.
        if (error != ErrorCode::NetworkException) {
            network.reportOnce(context, error);
        }

        network.disconnect(context, *connection_, ErrorCode::NetworkException);
        connection_.reset();
    }
}

} // namespace lab
