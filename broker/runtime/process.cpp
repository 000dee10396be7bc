#include "broker/runtime/process.h"

namespace lab {

std::optional<Refusal> Process::check(ProcessSignal signal) const {
    if (signal == ProcessSignal::Start) {
        const bool isAboutToEnd = isClosing() && !startsWhenClosed_;
        return isUp() && !isAboutToEnd ? std::optional(Refusal::AlreadyRunning) : std::nullopt;
    }
    if (!isUp()) {
        return Refusal::NotRunning;
    }
    if (signal == ProcessSignal::Freeze && isFrozen_) {
        return Refusal::AlreadyFrozen;
    }
    return signal == ProcessSignal::Thaw && !isFrozen_ ? std::optional(Refusal::NotFrozen) : std::nullopt;
}

void Process::enter(Context& context, ProcessState state) {
    state_ = state;
    since_ = context.now();
    context.report(
        event::ProcessChanged{context.self(), this->state(), context.cluster().isReal(context.self())});
}

Process::Duty Process::takeSignal(Context& context, ProcessSignal signal) {
    if (signal == ProcessSignal::Freeze || signal == ProcessSignal::Thaw) {
        isFrozen_ = signal == ProcessSignal::Freeze;
        context.setFrozen(isFrozen_);
        enter(context, state_);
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

bool Process::end(Context& context, ProcessState state) {
    context.endProcess();
    isFrozen_ = false;
    enter(context, state);
    return std::exchange(startsWhenClosed_, false) && state != ProcessState::Killed;
}

} // namespace lab
