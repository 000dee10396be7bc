#pragma once

#include "broker/kafka/config/cluster_config.h"

namespace lab {

/// Brings the settings that a tool or a real client gives into canonical form. Throws InputError, in Kafka's
/// words where it has some, for a key or a value that Kafka would refuse. As in Kafka, only topics and groups
/// refuse an unknown key.
Config checkedAsKafkaDoes(const ClusterSpec& cluster, Scope scope, const Config& given);

} // namespace lab
