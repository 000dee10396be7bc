#include "broker/clients/consumer/coordinator_link.h"

namespace lab {

std::optional<Connection> CoordinatorLink::connect(ClientContext& context, NetworkClient& network) {
    if (!connection_ && lookup_.maySend(context)) {
        network.send(context, {network.anyBroker(context)}, FindCoordinatorRequest{group_});
        lookup_.onSent();
    }
    return connection_;
}

void CoordinatorLink::handle(ClientContext& context, const FindCoordinatorResponse& response) {
    lookup_.onAnswer(context, response.coordinator.has_value());
    if (response.coordinator) {
        connection_ = Connection{.broker = *response.coordinator, .isForGroup = true};
        foundAt_ = context.now();
    }
}

void CoordinatorLink::onError(ClientContext& context, NetworkClient& network, ErrorCode error) {
    if (connection_ && isRetriable(error)) {
        network.disconnect(context, *connection_, ErrorCode::NetworkException);
        connection_.reset();
    }
}

} // namespace lab
