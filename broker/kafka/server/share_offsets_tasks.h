#pragma once

#include "broker/kafka/coordinator/group/share/share_offsets_task.h"
#include "broker/kafka/share/share_context.h"

#include <set>

namespace lab {

/// Sends the requests of each ShareOffsetsTask, and answers the administrator when all have a result.
/// Kafka: the share offset methods of GroupCoordinatorService.
class ShareOffsetsTasks {
public:
    void start(ShareContext& context, ShareOffsetsTask task);
    /// Returns whether the result belongs to one of the tasks.
    bool take(Context& context, const StatePersister::Result& result);

private:
    struct Started {
        ShareOffsetsTask task;
        std::set<StateRequestId> awaited;
    };

    void answerFinished(Context& context);

    std::vector<Started> started_;
};

} // namespace lab
