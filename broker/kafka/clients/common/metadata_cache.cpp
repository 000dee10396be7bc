#include "broker/kafka/clients/common/metadata_cache.h"

#include <vector>

namespace lab {

void MetadataCache::refreshIfDue(ClientContext& context, NetworkClient& network) {
    // If a connection was lost, its broker has probably lost the leadership of its partitions too.
    updateWanted_ = network.takeLostConnection() || updateWanted_;
    const bool isDue = updateWanted_ || context.hasReached(refreshedAt_ + maxAge_);
    if (!isDue || !request_.maySend(context)) {
        return;
    }
    if (const std::optional<Connection> broker = network.anyBroker(context)) {
        network.send(context, *broker,
                     MetadataRequest{mayCreate_ ? missingTopics() : std::vector<TopicId>()});
        request_.onSent();
    }
}

void MetadataCache::handle(ClientContext& context, NetworkClient& network, const MetadataResponse& response) {
    const bool succeeded = response.error == ErrorCode::None;
    // A broker that is out of touch with the controller may know less than the client does.
    const bool isNews = succeeded && response.image->version > image_->version;
    if (isNews) {
        image_ = response.image;
    }
    if (isNews || !updateWanted_) {
        request_.forgetFailures();
    }
    // Even a success is followed by the backoff, or a client that finds no leader in the metadata would ask
    // again without a pause.
    request_.onAnswer(context, false);
    if (succeeded) {
        network.useMetadata(image_);
        refreshedAt_ = context.now();
        updateWanted_ = !missingTopics().empty();
        ++version_;
    }
}

void MetadataCache::requireTopics(std::vector<TopicId> topics, bool mayCreate) {
    topics_ = std::move(topics);
    mayCreate_ = mayCreate;
    requestUpdate();
}

std::vector<TopicId> MetadataCache::missingTopics() const {
    std::vector<TopicId> missing = topics_;
    std::erase_if(missing, [this](TopicId topic) { return image_->partitionCount(topic) > 0; });
    return missing;
}

} // namespace lab
