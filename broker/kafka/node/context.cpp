#include "broker/kafka/node/context.h"

namespace lab {

Process::Duty Context::signalProcess(Process& process, ProcessSignal signal) {
    const Process::Duty duty = process.takeSignal(signal, now());
    if (signal == ProcessSignal::Freeze || signal == ProcessSignal::Thaw) {
        environment_.network.setFrozen(self_, signal == ProcessSignal::Freeze);
        reportState(process);
    }
    return duty;
}

void Context::enterState(Process& process, ProcessState state, bool isBySupervisor) {
    process.enter(state, now());
    reportState(process, isBySupervisor);
}

bool Context::endProcess(Process& process, ProcessState state) {
    environment_.network.endProcess(self_);
    const bool startsAgain = process.end(state, now());
    reportState(process);
    return startsAgain;
}

void Context::reportCallback(const GroupId& group, NodeId consumer, RebalanceCallback callback,
                             Partitions partitions) {
    if (!partitions.empty() || callback == RebalanceCallback::Assigned) {
        names().sort(partitions);
        report(event::CallbackRan{group, consumer, callback, std::move(partitions)});
    }
}

void Context::reportState(const Process& process, bool isBySupervisor) {
    report(event::ProcessChanged{self_, process.state(), names().isReal(self_), isBySupervisor});
}

} // namespace lab
