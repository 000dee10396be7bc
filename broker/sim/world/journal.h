#pragma once

#include "broker/kafka/protocol/messages.h"

#include <deque>
#include <mutex>

namespace lab {

/// An input is something that a real client does to a world.
namespace input {

/// Gives the name a TopicId, by which later requests refer to it.
struct TopicNamed {
    std::string name;
};

/// Identifies a real client's request, so that the answer finds its way back to the connection.
struct Ticket {
    ConnectionId connection;
    /// The request's number on its connection.
    std::uint32_t number = 0;

    static Ticket of(CorrelationId correlation) {
        return {{static_cast<std::int32_t>(correlation.value >> 32)},
                static_cast<std::uint32_t>(correlation.value)};
    }
    CorrelationId correlation() const { return {(std::int64_t{connection.value} << 32) | number}; }

    auto operator<=>(const Ticket&) const = default;
};

struct Requested {
    Ticket ticket;
    BrokerId broker;
    std::string clientId;
    ClientRequest request;
};

struct Disconnected {
    ConnectionId connection;
    /// True if the client closed the connection, and false if the broker did.
    bool isByClient = true;
};

/// The run has stopped serving real clients, and all their connections are closed.
struct Ended {};

} // namespace input

using Input = std::variant<input::TopicNamed, input::Requested, input::Disconnected, input::Ended>;

struct TimedInput {
    Instant at;
    Input input;
};

/// The journal records all inputs from real clients in order of time, so that a run with real clients can be
/// replayed like any other. One thread may append while others read, as long as no world is advanced to a
/// moment for which inputs may still come.
class Journal {
public:
    explicit Journal(Duration unixTimeAtStart) : unixTimeAtStart_(unixTimeAtStart) {}

    void append(TimedInput input);
    /// Returns null if the input with that index has not come yet, or has been forgotten.
    std::shared_ptr<const TimedInput> at(std::size_t index) const;
    std::size_t size() const;
    /// The time of the last input, or kStart if none is held.
    Instant end() const;

    /// Frees all inputs so far. Only a run that is never replayed may do so, and only after its world has
    /// taken them.
    void forget();
    /// A copy in which real clients take no part after `time`.
    std::shared_ptr<Journal> endedAt(Instant time) const;

    Duration unixTimeAtStart() const { return unixTimeAtStart_; }

private:
    Duration unixTimeAtStart_;
    mutable std::mutex mutex_;
    std::size_t forgotten_ = 0;
    std::deque<std::shared_ptr<const TimedInput>> inputs_;
};

} // namespace lab
