#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// The life cycle that brokers and clients share, as an operating system would see it.
class Process {
public:
    /// What a signal leaves for the broker or the client to do.
    enum class Duty {
        None,
        Die,
        Close,
        Start,
    };

    explicit Process(ProcessState state) : state_(state) {}

    /// Empty if the signal makes sense in the present state.
    std::optional<Refusal> check(ProcessSignal signal) const;

    Duty takeSignal(Context& context, ProcessSignal signal);
    void enter(Context& context, ProcessState state);
    /// Returns whether a new process is to start now.
    bool end(Context& context, ProcessState state);

    ProcessState state() const { return isFrozen_ ? ProcessState::Frozen : state_; }
    Instant since() const { return since_; }
    bool isUp() const {
        return state_ == ProcessState::Starting || state_ == ProcessState::Running || isClosing();
    }
    bool isClosing() const { return state_ == ProcessState::Closing; }

private:
    ProcessState state_;
    bool isFrozen_ = false;
    Instant since_;
    /// So "stop" followed at once by "start" is a clean restart.
    bool startsWhenClosed_ = false;
};

} // namespace lab
