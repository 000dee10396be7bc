#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/protocol/cluster_messages.h"

namespace lab {

/// Why a controller with that image would refuse an administrator's request, or None.
ErrorCode checkRequest(const ControllerRequest& request, const MetadataImage& image,
                       const ClusterConfig& cluster);

std::int32_t partitionCountOf(const CreateTopicRequest& request, const ControllerConfig& config);

} // namespace lab
