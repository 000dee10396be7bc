#include "broker/kafka/coordinator/runtime/coordinator_context.h"

namespace lab {

WriteId CoordinatorContext::write(std::vector<Payload> records, Duration timeout,
                                  std::optional<ProducerIdAndEpoch> producer) {
    auto batch = std::make_shared<RecordBatch>();
    for (Payload& record : records) {
        batch->append({now(), std::make_shared<const Payload>(std::move(record))});
    }
    if (producer) {
        batch->setSequence({producer->id, producer->epoch, 0});
        batch->setType(BatchType::Transactional);
    }
    return replicas_.write(*this, partition_, std::move(batch), timeout);
}

bool CoordinatorContext::canWrite() const {
    return !image().find(partition_)->isUnderMinIsr(image().configOf(partition_.topic).minInsyncReplicas);
}

void CoordinatorContext::announce(NodeEvent event) {
    observer().onCoordinatorEvent(now(), brokerAt(self()), partition_, std::move(event));
}

ErrorCode coordinatorErrorFor(ErrorCode writeError, ErrorCode ifTooLarge) {
    switch (writeError) {
    case ErrorCode::NotEnoughReplicas:
        return ErrorCode::CoordinatorNotAvailable;
    case ErrorCode::NotLeaderOrFollower:
        return ErrorCode::NotCoordinator;
    case ErrorCode::MessageTooLarge:
    case ErrorCode::RecordListTooLarge:
        return ifTooLarge;
    default:
        return writeError;
    }
}

} // namespace lab
