#pragma once

#include "broker/kafka/protocol/messages.h"

namespace lab {

/// An administrator's request about the offsets of a share group, which the group's coordinator has accepted.
/// The share coordinators keep those offsets, so it can be answered only when they have.
struct ShareOffsetsTask {
    ReplyTo replyTo;
    std::variant<DescribeShareOffsetsResponse, AlterShareOffsetsResponse, DeleteShareOffsetsResponse>
        response;
    std::vector<ShareCoordinatorRequest> requests;
};

} // namespace lab
