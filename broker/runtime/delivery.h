#pragma once

#include "broker/protocol/messages.h"

#include <variant>

namespace lab {

namespace timer {

/// A client's next deadline.
struct Wake {};

/// fetch.max.wait.ms has passed.
struct FetchWaitOver {
    ReplyTo fetch;
};

/// A group's next deadline.
struct GroupDeadline {
    GroupId group;
};

struct ExpireOffsets {};

} // namespace timer

using Timer = std::variant<timer::Wake, timer::FetchWaitOver, timer::GroupDeadline, timer::ExpireOffsets>;

/// Something on its way to a process. It is plain data, never a closure, so that a world can be copied.
struct Delivery {
    NodeId from;
    NodeId to;
    Incarnation incarnation;
    std::variant<Timer, Request, Response> content;
};

} // namespace lab
