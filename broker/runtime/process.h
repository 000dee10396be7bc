#pragma once

#include "broker/core/time.h"
#include "broker/runtime/process_signal.h"

#include <string_view>

namespace lab {

enum class ProcessState {
    NotStarted,
    /// A broker's process is running, but is not registered with the controller yet.
    Starting,
    Running,
    Frozen,
    Closing,
    Closed,
    Killed,
    /// A consumer's process has ended because poll(), or the processing of a record, threw an exception.
    Crashed,
};

/// The state's name as reports spell it.
std::string_view nameOf(ProcessState state);

/// The life cycle that brokers and clients share, as an operating system would see it.
class Process {
public:
    /// What the program in the process has to do in response to a signal.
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
    /// A process that is closing may already be told to start again, so "stop" followed at once by "start" is
    /// a clean restart.
    bool canBeStarted() const { return !isUp() || (isClosing() && !startsWhenClosed_); }

private:
    ProcessState state_;
    bool isFrozen_ = false;
    Instant since_;
    bool startsWhenClosed_ = false;
};

} // namespace lab
