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
    /// The consumer's spec, with its group's topics and settings filled in.
    ConsumerSpec spec;
    /// The membership of a consumer that is in its group at time 0. Only the first start uses it.
    std::optional<InitialMembership> initial;
    /// The partitions that the consumer asks for under the manual strategy, sorted.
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
    /// A producer must be running.
    void submit(Context& context, ProducerApp::Task task);
    /// Sets the partitions that a consumer asks for under the manual strategy. It must not be called for a
    /// producer.
    void pin(Context& context, Partitions partitions);

    const Process& process() const { return process_; }
    /// The error with which the application last exited, if there was one.
    std::optional<ErrorCode> failure() const { return failure_; }
    /// When a supervisor will start the process again. It is kNever unless the process is waiting for that.
    Instant restartsAt() const { return restartsAt_; }
    /// The spec that the application's next start will use.
    const Spec& spec() const { return spec_; }
    /// Null unless that kind of program is running.
    const ConsumerApp* consumer() const { return std::get_if<ConsumerApp>(&program_); }
    const ProducerApp* producer() const { return std::get_if<ProducerApp>(&program_); }
    /// The client library that the running program sends with, which a consumer with an output has too.
    const KafkaProducer* kafkaProducer() const;

private:
    /// Null while no process runs.
    Application* application();
    std::optional<Duration> restartAfter() const;
    void start(Context& context, bool isBySupervisor = false);
    void endIfDone(Context& context);
    void end(Context& context, ProcessState state);
    void wakeNow(Context& context);

    Spec spec_;
    /// The running application. It is a variant, and not a pointer, so that a world can be copied.
    std::variant<std::monostate, ConsumerApp, ProducerApp> program_;
    EventLoop loop_;
    Process process_{ProcessState::NotStarted};
    std::optional<ErrorCode> failure_;
    Instant restartsAt_ = kNever;
};

} // namespace lab
