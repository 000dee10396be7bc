#pragma once

#include "broker/kafka/protocol/messages.h"

#include <deque>
#include <mutex>

namespace lab {

/// What real clients do to a world.
namespace input {

/// Gives the name a TopicId, by which later requests refer to it.
struct TopicNamed {
    std::string name;
};

/// Which request an answer belongs to.
struct Ticket {
    ConnectionId connection;
    /// Counts the connection's requests.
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
    /// False if the broker's end was closed.
    bool isByClient = true;
};

/// No real client is accepted any more.
struct Ended {};

} // namespace input

using Input = std::variant<input::TopicNamed, input::Requested, input::Disconnected, input::Ended>;

struct TimedInput {
    Instant at;
    Input input;
};

/// The inputs of a run in order of time, which make it a replay like any other. One thread may append while
/// others read, as long as no world is advanced to a moment for which inputs may still come.
class Journal {
public:
    explicit Journal(Duration unixTimeAtStart) : unixTimeAtStart_(unixTimeAtStart) {}

    void append(TimedInput input);
    /// Null if there is none yet.
    std::shared_ptr<const TimedInput> at(std::size_t index) const;
    std::size_t size() const;
    /// Of the last input.
    Instant end() const;

    /// For a run that is never replayed, once its world has taken all inputs so far.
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
