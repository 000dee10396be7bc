#pragma once

#include "broker/clients/network_client.h"
#include "broker/clients/retrying_request.h"

namespace lab {

/// What a client believes about the cluster. It is only as fresh as the client's last Metadata request.
class MetadataCache {
public:
    explicit MetadataCache(const ConnectionConfig& config)
        : maxAge_(config.metadataMaxAge), request_(config.retryBackoff) {}

    void refreshIfDue(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, const MetadataResponse& response);
    void requestUpdate() { updateWanted_ = true; }

    const MetadataImage& image() const { return *image_; }
    bool isUpdateWanted() const { return updateWanted_; }
    /// Rises with each refresh.
    std::int64_t version() const { return version_; }

private:
    Duration maxAge_;
    RetryingRequest request_;
    SharedImage image_ = std::make_shared<const MetadataImage>();
    Instant refreshedAt_;
    bool updateWanted_ = true;
    std::int64_t version_ = 0;
};

} // namespace lab
