#pragma once

#include "broker/kafka/clients/common/network_client.h"
#include "broker/kafka/clients/common/retrying_request.h"

namespace lab {

/// What a client believes about the cluster. It is only as fresh as the client's last Metadata request.
/// Kafka: Metadata.
class MetadataCache {
public:
    explicit MetadataCache(const ConnectionConfig& config)
        : maxAge_(config.metadataMaxAge), request_(config.retryBackoff) {}

    void refreshIfDue(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, NetworkClient& network, const MetadataResponse& response);
    void requestUpdate() { updateWanted_ = true; }
    /// Makes the client keep refreshing its metadata until all these topics exist. If `mayCreate` is set, its
    /// Metadata requests ask the broker to create the missing ones.
    void requireTopics(std::vector<TopicId> topics, bool mayCreate);

    const MetadataImage& image() const { return *image_; }
    bool isUpdateWanted() const { return updateWanted_; }
    /// A counter that rises with each successful refresh.
    std::int64_t version() const { return version_; }

private:
    std::vector<TopicId> missingTopics() const;

    Duration maxAge_;
    std::vector<TopicId> topics_;
    bool mayCreate_ = false;
    RetryingRequest request_;
    SharedImage image_ = std::make_shared<const MetadataImage>();
    Instant refreshedAt_;
    bool updateWanted_ = true;
    std::int64_t version_ = 0;
};

} // namespace lab
