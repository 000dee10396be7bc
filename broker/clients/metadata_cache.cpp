#include "broker/clients/metadata_cache.h"

namespace lab {

void MetadataCache::refreshIfDue(ClientContext& context, NetworkClient& network) {
    const bool isDue = updateWanted_ || context.hasReached(refreshedAt_ + maxAge_);
    if (isDue && request_.maySend(context)) {
        network.send(context, {network.anyBroker(context)}, MetadataRequest{});
        request_.onSent();
    }
}

void MetadataCache::handle(ClientContext& context, const MetadataResponse& response) {
    // Even a success is followed by the pause, or a client that misses a partition would ask without rest.
    request_.onAnswer(context, false);
    if (response.error == ErrorCode::None) {
        image_ = response.image;
        refreshedAt_ = context.now();
        updateWanted_ = false;
        ++version_;
    }
}

} // namespace lab
