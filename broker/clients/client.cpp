#include "broker/clients/client.h"

#include "broker/core/overloaded.h"

#include <utility>

namespace lab {

Client::Client(Context& context, Spec spec, std::int32_t brokerCount)
    : spec_(std::move(spec)), brokerCount_(brokerCount) {
    const Overloaded startOf{
        [](const GroupConsumer& consumer) { return consumer.spec.start; },
        [](const ProducerSpec& producer) { return producer.start; },
    };
    context.setTimer(std::visit(startOf, spec_), timer::Wake{});
}

template <typename Function>
void Client::withProgram(Function function) {
    if (auto* consumerApp = std::get_if<ConsumerApp>(&program_)) {
        function(*consumerApp);
    } else if (auto* producerApp = std::get_if<ProducerApp>(&program_)) {
        function(*producerApp);
    }
}

void Client::handle(Context& context, Response& response) {
    ClientContext clientContext(context);
    withProgram([&](auto& program) {
        if (program.network().accept(response)) {
            program.handle(clientContext, response);
        }
    });
    run(clientContext);
}

void Client::onWake(Context& context) {
    ClientContext clientContext(context);
    if (state_ == ProcessState::NotStarted) {
        start(context);
    } else if (alarm_.rings(context.now())) {
        withProgram([&](auto& program) { program.network().expireRequests(clientContext); });
    } else {
        return;
    }
    run(clientContext);
}

std::optional<Refusal> Client::check(Verb signal) const {
    if (signal == Verb::Start) {
        const bool isAboutToEnd = state_ == ProcessState::Closing && !startsWhenClosed_;
        return isUp() && !isAboutToEnd ? std::optional(Refusal::AlreadyRunning) : std::nullopt;
    }
    if (!isUp()) {
        return Refusal::NotRunning;
    }
    if (signal == Verb::Freeze && isFrozen_) {
        return Refusal::AlreadyFrozen;
    }
    return signal == Verb::Thaw && !isFrozen_ ? std::optional(Refusal::NotFrozen) : std::nullopt;
}

void Client::signal(Context& context, Verb signal) {
    if (signal == Verb::Kill) {
        startsWhenClosed_ = false;
        end(context, ProcessState::Killed);
    } else if (signal == Verb::Stop) {
        startsWhenClosed_ = false;
        withProgram([](auto& program) { program.stop(); });
        enter(context, ProcessState::Closing);
    } else if (signal == Verb::Freeze || signal == Verb::Thaw) {
        isFrozen_ = signal == Verb::Freeze;
        context.setFrozen(isFrozen_);
        enter(context, state_);
    } else if (isUp()) {
        // So "stop" followed at once by "start" is a clean restart.
        startsWhenClosed_ = true;
    } else {
        start(context);
    }
    wakeAt(context, context.now());
}

void Client::reconfigure(Context& context, const Reconfigure& change) {
    if (auto* producer = std::get_if<ProducerSpec>(&spec_)) {
        producer->rate = change.rate.value_or(producer->rate);
        producer->config = overlaid(producer->config, change.config);
        if (auto* program = std::get_if<ProducerApp>(&program_); program != nullptr && change.rate) {
            program->setRate(context, *change.rate);
        }
    } else {
        ConsumerSpec& consumer = std::get<GroupConsumer>(spec_).spec;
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

void Client::produce(Context& context, const Produce& burst) {
    std::get<ProducerApp>(program_).produce(burst);
    wakeAt(context, context.now());
}

void Client::start(Context& context) {
    if (const auto* consumerSpec = std::get_if<GroupConsumer>(&spec_)) {
        program_.emplace<ConsumerApp>(context, consumerSpec->group, consumerSpec->spec, brokerCount_);
    } else {
        program_.emplace<ProducerApp>(context, std::get<ProducerSpec>(spec_), brokerCount_);
    }
    failure_.reset();
    enter(context, ProcessState::Running);
}

void Client::end(Context& context, ProcessState state) {
    program_.emplace<std::monostate>();
    context.endProcess();
    alarm_ = {};
    isFrozen_ = false;
    enter(context, state);
    if (std::exchange(startsWhenClosed_, false)) {
        start(context);
        wakeAt(context, context.now());
    }
}

void Client::enter(Context& context, ProcessState state) {
    state_ = state;
    stateSince_ = context.now();
    context.report(event::ProcessChanged{context.self(), this->state()});
}

void Client::run(ClientContext& context) {
    bool hasEnded = false;
    withProgram([&](auto& program) {
        std::optional<Response> failure = program.network().takeFailure();
        do {
            for (; failure; failure = program.network().takeFailure()) {
                program.handle(context, *failure);
            }
            program.run(context);
            failure = program.network().takeFailure();
        } while (failure);
        context.wakeAt(program.network().nextDeadline());
        hasEnded = program.hasEnded();
    });
    if (hasEnded) {
        failure_ = consumer() != nullptr ? consumer()->failure() : std::nullopt;
        end(context, failure_ ? ProcessState::Crashed : ProcessState::Closed);
    } else {
        wakeAt(context, context.nextWake());
    }
}

void Client::wakeAt(Context& context, Instant moment) {
    if (isUp() && alarm_.needsTimerFor(moment)) {
        context.setTimer(moment, timer::Wake{});
    }
}

} // namespace lab
