#pragma once

#include "broker/core/time.h"
#include "broker/runtime/process_signal.h"

#include <string_view>

namespace lab {

enum class ProcessState {
    NotStarted,
    /// A broker that is not registered yet.
    Starting,
    Running,
    Frozen,
    Closing,
    Closed,
    Killed,
    /// Ended by an exception out of poll().
    Crashed,
};

/// As reports spell it.
std::string_view nameOf(ProcessState state);

/// The life cycle that brokers and clients share, as an operating system would see it.
class Process {
public:
    /// What a signal leaves for the program in the process to do.
    enum class Duty {
        None,
        Die,
        Close,
        Start,
    };

    explicit Process(ProcessState state) : state_(state) {}

    Duty takeSignal(ProcessSignal signal, Instant now);
    void enter(ProcessState state, Instant now);
    /// Returns whether a new process is to start at once.
    bool end(ProcessState state, Instant now);

    ProcessState state() const { return isFrozen_ ? ProcessState::Frozen : state_; }
    Instant since() const { return since_; }
    bool isUp() const {
        return state_ == ProcessState::Starting || state_ == ProcessState::Running || isClosing();
    }
    bool isClosing() const { return state_ == ProcessState::Closing; }
    /// A process that is closing may be told to start, which makes "stop" and "start" at once a clean
    /// restart.
    bool canBeStarted() const { return !isUp() || (isClosing() && !startsWhenClosed_); }

private:
    ProcessState state_;
    bool isFrozen_ = false;
    Instant since_;
    bool startsWhenClosed_ = false;
};

} // namespace lab
