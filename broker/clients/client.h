#pragma once

#include "broker/clients/consumer/consumer_app.h"
#include "broker/clients/producer/producer_app.h"
#include "broker/runtime/alarm.h"

#include <variant>

namespace lab {

/// A consumer or producer across its lives: the machine on which its program is started and stopped.
class Client {
public:
    /// A consumer with its group's topics and settings filled in.
    struct GroupConsumer {
        GroupId group;
        ConsumerSpec spec;
    };

    using Spec = std::variant<GroupConsumer, ProducerSpec>;

    /// The program starts at the time that its spec gives.
    Client(Context& context, Spec spec, std::int32_t brokerCount);

    void handle(Context& context, Response& response);
    void onWake(Context& context);

    /// Empty if the signal makes sense in the present state.
    std::optional<Refusal> check(Verb signal) const;
    void signal(Context& context, Verb signal);
    void reconfigure(Context& context, const Reconfigure& change);
    void produce(Context& context, const Produce& burst);

    ProcessState state() const { return isFrozen_ ? ProcessState::Frozen : state_; }
    Instant stateSince() const { return stateSince_; }
    /// The exception that ended the last life, if one did.
    std::optional<ErrorCode> failure() const { return failure_; }
    /// What the next life starts with.
    const Spec& spec() const { return spec_; }
    /// Null unless that kind of program is running.
    const ConsumerApp* consumer() const { return std::get_if<ConsumerApp>(&program_); }
    const ProducerApp* producer() const { return std::get_if<ProducerApp>(&program_); }

private:
    bool isUp() const { return !std::holds_alternative<std::monostate>(program_); }
    template <typename Function>
    void withProgram(Function function);
    void start(Context& context);
    void end(Context& context, ProcessState state);
    void enter(Context& context, ProcessState state);
    void run(ClientContext& context);
    void wakeAt(Context& context, Instant moment);

    Spec spec_;
    std::int32_t brokerCount_;
    std::variant<std::monostate, ConsumerApp, ProducerApp> program_;
    Alarm alarm_;
    ProcessState state_ = ProcessState::NotStarted;
    bool isFrozen_ = false;
    Instant stateSince_;
    bool startsWhenClosed_ = false;
    std::optional<ErrorCode> failure_;
};

} // namespace lab
