#pragma once

#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

/// The bytes a second at which a follower may copy each of its partitions. A partition without a limit has no
/// entry. Only replicas outside the ISR are throttled, and those on one broker share its rate evenly.
/// Kafka: ReplicationQuotaManager (KIP-73).
std::map<TopicPartition, std::int64_t> replicationThrottles(const MetadataImage& image, BrokerId follower);

} // namespace lab
