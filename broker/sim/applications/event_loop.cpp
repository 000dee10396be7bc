#include "broker/sim/applications/event_loop.h"

namespace lab {

namespace {

void handOver(ClientContext& context, KafkaClient& client, Delivery& delivery) {
    if (auto* response = std::get_if<Response>(&delivery.content)) {
        if (client.network().accept(context, *response)) {
            client.handle(context, *response);
        }
    } else if (const auto* closed = std::get_if<ConnectionClosed>(&delivery.content)) {
        client.network().onConnectionClosed(context, brokerAt(delivery.from), *closed);
    } else {
        client.network().expireRequests(context);
    }
}

/// Passes each client the error responses of its failed requests. Returns whether there were any.
bool handOverFailures(ClientContext& context, Application& application) {
    bool hadFailures = false;
    for (std::size_t index = 0; index < application.clientCount(); ++index) {
        KafkaClient& client = application.client(index);
        if (!client.network().hasFailures()) {
            continue;
        }
        for (Response& failure : client.network().takeFailures()) {
            client.handle(context, failure);
            hadFailures = true;
        }
    }
    return hadFailures;
}

} // namespace

void EventLoop::deliver(Context& context, Application& application, Delivery& delivery) {
    if (std::holds_alternative<Timer>(delivery.content) && !alarm_.rings(context.now())) {
        return;
    }
    ClientContext clientContext = contextIn(context);
    for (std::size_t index = 0; index < application.clientCount(); ++index) {
        handOver(clientContext, application.client(index), delivery);
    }
    run(clientContext, application);
}

void EventLoop::run(ClientContext& context, Application& application) {
    handOverFailures(context, application);
    application.run(context);
    // By closing a connection, a client fails the other requests that were on it.
    while (handOverFailures(context, application)) {
        application.run(context);
    }
    for (std::size_t index = 0; index < application.clientCount(); ++index) {
        application.client(index).network().poll(context);
    }
    if (!application.hasEnded()) {
        wakeAt(context, context.nextWake());
    }
}

void EventLoop::wakeAt(Context& context, Instant moment) {
    if (alarm_.needsTimerFor(moment)) {
        context.setTimer(moment, timer::Wake{});
    }
}

} // namespace lab
