#pragma once

#include "broker/runtime/context.h"
#include "broker/world/scenario.h"

namespace lab {

/// The staggered placement that Kafka's ZooKeeper mode uses, started from broker 0. The leader comes first.
std::vector<BrokerId> placeReplicas(std::int32_t partition, std::int32_t replicationFactor,
                                    std::int32_t brokers);

/// Owns the cluster's metadata, and tells the brokers of each change.
class Controller {
public:
    /// __consumer_offsets comes first, and then the topics in the order of the setup.
    explicit Controller(const Setup& setup);

    const SharedImage& image() const { return image_; }

    /// A topic can only grow.
    ErrorCode checkCreatePartitions(TopicId topic, std::int32_t total) const;
    void createPartitions(Context& context, TopicId topic, std::int32_t total);

private:
    void publish(Context& context, MetadataImage image);

    SharedImage image_;
};

} // namespace lab
