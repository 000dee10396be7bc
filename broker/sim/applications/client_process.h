#pragma once

#include "broker/runtime/process.h"
#include "broker/sim/applications/consumer_app.h"
#include "broker/sim/applications/event_loop.h"
#include "broker/sim/applications/producer_app.h"

#include <variant>

namespace lab {

/// What a consumer's process is started with.
struct ConsumerLaunch {
    GroupId group;
    /// With its group's topics and settings filled in.
    ConsumerSpec spec;
    /// Set until the first start of a consumer that is a member at time 0.
    std::optional<InitialMembership> initial;
    /// The partitions that it asks the manual strategy for, sorted.
    Partitions pinned;
};

/// The node on which an application is started, stopped and started again.
class ClientProcess {
public:
    using Spec = std::variant<ConsumerLaunch, ProducerSpec>;

    /// The program starts at the time that its spec gives.
    ClientProcess(Context& context, Spec spec);

    void handle(Context& context, Delivery& delivery);

    void signal(Context& context, ProcessSignal signal);
    void reconfigure(Context& context, const Reconfigure& change);
    void produce(Context& context, const Produce& burst);
    /// Only for a consumer.
    void pin(Context& context, Partitions partitions);

    const Process& process() const { return process_; }
    /// The exception that ended the last life, if one did.
    std::optional<ErrorCode> failure() const { return failure_; }
    /// What the next life starts with.
    const Spec& spec() const { return spec_; }
    /// Null unless that kind of program is running.
    const ConsumerApp* consumer() const { return std::get_if<ConsumerApp>(&program_); }
    const ProducerApp* producer() const { return std::get_if<ProducerApp>(&program_); }

private:
    /// Null while no process runs.
    Application* application();
    void start(Context& context);
    void endIfDone(Context& context);
    void end(Context& context, ProcessState state);
    void wakeNow(Context& context);

    Spec spec_;
    /// It is a variant, and not a pointer to an Application, so that a world can be copied.
    std::variant<std::monostate, ConsumerApp, ProducerApp> program_;
    EventLoop loop_;
    Process process_{ProcessState::NotStarted};
    std::optional<ErrorCode> failure_;
};

} // namespace lab
