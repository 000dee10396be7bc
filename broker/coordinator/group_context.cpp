#include "broker/coordinator/group_context.h"

namespace lab {

CoordinatorConfig::CoordinatorConfig(const ConfigReader& config)
    : initialRebalanceDelay(config.millis("group.initial.rebalance.delay.ms")),
      minSessionTimeout(config.millis("group.min.session.timeout.ms")),
      maxSessionTimeout(config.millis("group.max.session.timeout.ms")),
      maxGroupSize(static_cast<std::size_t>(config.integer("group.max.size"))),
      offsetsRetention(std::chrono::minutes(config.integer("offsets.retention.minutes"))),
      retentionCheckInterval(config.millis("offsets.retention.check.interval.ms")) {}

void GroupContext::store(std::vector<Payload> records) {
    auto batch = std::make_shared<RecordBatch>();
    for (Payload& record : records) {
        batch->append({now(), std::make_shared<const Payload>(std::move(record))});
    }
    replicas_.append(*this, home_, batch);
}

} // namespace lab
