#include "broker/sim/applications/client_process.h"

#include "broker/core/overloaded.h"

#include <utility>

namespace lab {

ClientProcess::ClientProcess(Context& context, Spec spec) : spec_(std::move(spec)) {
    const Overloaded startOf{
        [](const ConsumerLaunch& consumer) { return consumer.spec.start; },
        [](const ProducerSpec& producer) { return producer.start; },
    };
    context.setTimer(std::visit(startOf, spec_), timer::Wake{});
}

template <typename Function>
void ClientProcess::withProgram(Function function) {
    if (auto* consumerApp = std::get_if<ConsumerApp>(&program_)) {
        function(*consumerApp);
    } else if (auto* producerApp = std::get_if<ProducerApp>(&program_)) {
        function(*producerApp);
    }
}

void ClientProcess::handle(Context& context, Delivery& delivery) {
    if (std::holds_alternative<Timer>(delivery.content)) {
        onWake(context);
        return;
    }
    ClientContext clientContext(context);
    withProgram([&](auto& program) {
        auto* response = std::get_if<Response>(&delivery.content);
        if (response == nullptr) {
            program.network().onConnectionClosed(clientContext, brokerAt(delivery.from),
                                                 std::get<ConnectionClosed>(delivery.content));
        } else if (program.network().accept(clientContext, *response)) {
            program.handle(clientContext, *response);
        }
    });
    run(clientContext);
}

void ClientProcess::onWake(Context& context) {
    ClientContext clientContext(context);
    if (process_.state() == ProcessState::NotStarted) {
        start(context);
    } else if (alarm_.rings(context.now())) {
        withProgram([&](auto& program) { program.network().expireRequests(clientContext); });
    } else {
        return;
    }
    run(clientContext);
}

void ClientProcess::signal(Context& context, ProcessSignal signal) {
    const Process::Duty duty = context.signalProcess(process_, signal);
    if (duty == Process::Duty::Die) {
        end(context, ProcessState::Killed);
    } else if (duty == Process::Duty::Close) {
        withProgram([](auto& program) { program.stop(); });
        context.enterState(process_, ProcessState::Closing);
    } else if (duty == Process::Duty::Start) {
        start(context);
    } else if (auto* consumerApp = std::get_if<ConsumerApp>(&program_)) {
        ClientContext clientContext(context);
        if (signal == ProcessSignal::Freeze) {
            consumerApp->onFrozen(context);
        } else if (signal == ProcessSignal::Thaw) {
            consumerApp->onThawed(clientContext);
        }
    }
    wakeAt(context, context.now());
}

void ClientProcess::reconfigure(Context& context, const Reconfigure& change) {
    if (auto* producer = std::get_if<ProducerSpec>(&spec_)) {
        producer->rate = change.rate.value_or(producer->rate);
        producer->config = overlaid(producer->config, change.config);
        if (auto* program = std::get_if<ProducerApp>(&program_); program != nullptr && change.rate) {
            program->setRate(context, *change.rate);
        }
    } else {
        ConsumerSpec& consumer = std::get<ConsumerLaunch>(spec_).spec;
        consumer.processingTime = change.processingTime.value_or(consumer.processingTime);
        consumer.topics = change.topics ? change.topics : consumer.topics;
        consumer.config = overlaid(consumer.config, change.config);
        if (auto* program = std::get_if<ConsumerApp>(&program_)) {
            program->setProcessingTime(consumer.processingTime);
            if (change.topics) {
                program->subscribe(context, *change.topics);
            }
        }
    }
    wakeAt(context, context.now());
}

void ClientProcess::produce(Context& context, const Produce& burst) {
    std::get<ProducerApp>(program_).produce(burst);
    wakeAt(context, context.now());
}

void ClientProcess::pin(Context& context, Partitions partitions) {
    if (auto* program = std::get_if<ConsumerApp>(&program_)) {
        program->pin(partitions);
    }
    std::get<ConsumerLaunch>(spec_).pinned = std::move(partitions);
    wakeAt(context, context.now());
}

void ClientProcess::start(Context& context) {
    if (auto* consumerSpec = std::get_if<ConsumerLaunch>(&spec_)) {
        auto& program = program_.emplace<ConsumerApp>(context, consumerSpec->group, consumerSpec->spec);
        program.pin(consumerSpec->pinned);
        if (const std::optional<InitialMembership> initial =
                std::exchange(consumerSpec->initial, std::nullopt)) {
            ClientContext clientContext(context);
            program.resume(clientContext, *initial);
        }
    } else {
        program_.emplace<ProducerApp>(context, std::get<ProducerSpec>(spec_));
    }
    failure_.reset();
    context.enterState(process_, ProcessState::Running);
}

void ClientProcess::end(Context& context, ProcessState state) {
    withProgram([&](auto& program) { program.network().onProcessEnded(context); });
    program_.emplace<std::monostate>();
    alarm_ = {};
    if (context.endProcess(process_, state)) {
        start(context);
        wakeAt(context, context.now());
    }
}

void ClientProcess::run(ClientContext& context) {
    bool hasEnded = false;
    withProgram([&](auto& program) {
        std::vector<Response> failures = program.network().takeFailures();
        do {
            for (Response& failure : failures) {
                program.handle(context, failure);
            }
            program.run(context);
            failures = program.network().takeFailures();
        } while (!failures.empty());
        program.network().poll(context);
        hasEnded = program.hasEnded();
    });
    if (hasEnded) {
        failure_ = consumer() != nullptr ? consumer()->failure() : std::nullopt;
        end(context, failure_ ? ProcessState::Crashed : ProcessState::Closed);
    } else {
        wakeAt(context, context.nextWake());
    }
}

void ClientProcess::wakeAt(Context& context, Instant moment) {
    if (process_.isUp() && alarm_.needsTimerFor(moment)) {
        context.setTimer(moment, timer::Wake{});
    }
}

} // namespace lab
