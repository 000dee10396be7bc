#include "broker/runtime/process.h"

#include "broker/core/enum_names.h"

#include <utility>

namespace lab {

std::string_view nameOf(ProcessState state) {
    return nameAmong(
        state, {"not-started", "starting", "running", "frozen", "closing", "closed", "killed", "crashed"});
}

Process::Duty Process::takeSignal(ProcessSignal signal, Instant now) {
    if (signal == ProcessSignal::Freeze || signal == ProcessSignal::Thaw) {
        isFrozen_ = signal == ProcessSignal::Freeze;
        since_ = now;
        return Duty::None;
    }
    if (signal == ProcessSignal::Kill) {
        return Duty::Die;
    }
    startsWhenClosed_ = signal == ProcessSignal::Start && isUp();
    if (signal == ProcessSignal::Stop) {
        return Duty::Close;
    }
    return isUp() ? Duty::None : Duty::Start;
}

void Process::enter(ProcessState state, Instant now) {
    state_ = state;
    since_ = now;
}

bool Process::end(ProcessState state, Instant now) {
    isFrozen_ = false;
    enter(state, now);
    return std::exchange(startsWhenClosed_, false) && state != ProcessState::Killed;
}

} // namespace lab
