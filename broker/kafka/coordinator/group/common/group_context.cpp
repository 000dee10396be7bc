#include "broker/kafka/coordinator/group/common/group_context.h"

namespace lab {

WriteId GroupContext::store(std::vector<Payload> records) {
    auto batch = std::make_shared<RecordBatch>();
    for (Payload& record : records) {
        batch->append({now(), std::make_shared<const Payload>(std::move(record))});
    }
    const WriteId write = replicas_.write(*this, offsetsPartition_, std::move(batch), config().commitTimeout);
    writes_.emplace(write, group_);
    return write;
}

bool GroupContext::canStore() const {
    return !image().find(offsetsPartition_)->isUnderMinIsr(cluster().topic(kOffsetsTopic).minInsyncReplicas);
}

void GroupContext::announce(NodeEvent event) {
    observer().onCoordinatorEvent(now(), brokerAt(self()), offsetsPartition_, std::move(event));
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
