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

void ClientProcess::handle(Context& context, Delivery& delivery) {
    if (Application* running = application()) {
        loop_.deliver(context, *running, delivery);
    } else if (std::holds_alternative<Timer>(delivery.content) &&
               (process_.state() == ProcessState::NotStarted || restartsAt_ <= context.now())) {
        start(context, restartsAt_ <= context.now());
        ClientContext clientContext = loop_.contextIn(context);
        loop_.run(clientContext, *application());
    }
    endIfDone(context);
}

void ClientProcess::signal(Context& context, ProcessSignal signal) {
    const Process::Duty duty = context.signalProcess(process_, signal);
    if (duty == Process::Duty::Die) {
        end(context, ProcessState::Killed);
    } else if (duty == Process::Duty::Close) {
        application()->stop();
        context.enterState(process_, ProcessState::Closing);
    } else if (duty == Process::Duty::Start) {
        start(context);
    } else if (signal == ProcessSignal::Freeze) {
        application()->onFrozen(context);
    } else if (signal == ProcessSignal::Thaw) {
        ClientContext clientContext = loop_.contextIn(context);
        application()->onThawed(clientContext);
    }
    wakeNow(context);
}

void ClientProcess::reconfigure(Context& context, const Reconfigure& change) {
    if (auto* producer = std::get_if<ProducerSpec>(&spec_)) {
        producer->rate = change.rate.value_or(producer->rate);
        producer->config = changed(producer->config, change.config);
        if (auto* program = std::get_if<ProducerApp>(&program_); program != nullptr && change.rate) {
            program->setRate(context, *change.rate);
        }
    } else {
        ConsumerSpec& consumer = std::get<ConsumerLaunch>(spec_).spec;
        consumer.processingTime = change.processingTime.value_or(consumer.processingTime);
        consumer.topics = change.topics ? change.topics : consumer.topics;
        consumer.config = changed(consumer.config, change.config);
        if (auto* program = std::get_if<ConsumerApp>(&program_)) {
            program->setProcessingTime(consumer.processingTime);
            if (change.topics) {
                program->subscribe(context, *change.topics);
            }
        }
    }
    wakeNow(context);
}

void ClientProcess::submit(Context& context, ProducerApp::Task task) {
    std::get<ProducerApp>(program_).submit(std::move(task));
    wakeNow(context);
}

void ClientProcess::pin(Context& context, Partitions partitions) {
    if (auto* program = std::get_if<ConsumerApp>(&program_)) {
        program->pin(partitions);
    }
    std::get<ConsumerLaunch>(spec_).pinned = std::move(partitions);
    wakeNow(context);
}

const KafkaProducer* ClientProcess::kafkaProducer() const {
    if (const ProducerApp* program = producer()) {
        return &program->producer();
    }
    return consumer() != nullptr ? consumer()->outputProducer() : nullptr;
}

std::optional<Duration> ClientProcess::restartAfter() const {
    const auto* consumer = std::get_if<ConsumerLaunch>(&spec_);
    return consumer != nullptr ? consumer->spec.restartAfter : std::get<ProducerSpec>(spec_).restartAfter;
}

void ClientProcess::start(Context& context, bool isBySupervisor) {
    if (auto* consumerSpec = std::get_if<ConsumerLaunch>(&spec_)) {
        auto& program = program_.emplace<ConsumerApp>(context, consumerSpec->group, consumerSpec->spec);
        program.pin(consumerSpec->pinned);
        if (const std::optional<InitialMembership> initial =
                std::exchange(consumerSpec->initial, std::nullopt)) {
            ClientContext clientContext = loop_.contextIn(context);
            program.resume(clientContext, *initial);
        }
    } else {
        program_.emplace<ProducerApp>(context, std::get<ProducerSpec>(spec_));
    }
    failure_.reset();
    restartsAt_ = kNever;
    context.enterState(process_, ProcessState::Running, isBySupervisor);
}

void ClientProcess::endIfDone(Context& context) {
    if (const Application* running = application(); running != nullptr && running->hasEnded()) {
        failure_ = running->failure();
        end(context, failure_ ? ProcessState::Crashed : ProcessState::Closed);
    }
}

void ClientProcess::end(Context& context, ProcessState state) {
    for (std::size_t index = 0; index < application()->clientCount(); ++index) {
        application()->client(index).network().onProcessEnded(context);
    }
    program_.emplace<std::monostate>();
    loop_ = {};
    if (context.endProcess(process_, state)) {
        start(context);
        wakeNow(context);
    } else if (state != ProcessState::Closed && restartAfter()) {
        restartsAt_ = context.now() + *restartAfter();
        context.setTimer(restartsAt_, timer::Wake{});
    }
}

void ClientProcess::wakeNow(Context& context) {
    if (process_.isUp()) {
        loop_.wakeAt(context, context.now());
    }
}

Application* ClientProcess::application() {
    const Overloaded find{
        [](std::monostate) -> Application* { return nullptr; },
        [](Application& running) { return &running; },
    };
    return std::visit(find, program_);
}

} // namespace lab
