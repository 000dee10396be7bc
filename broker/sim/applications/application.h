#pragma once

#include "broker/kafka/clients/common/kafka_client.h"

namespace lab {

/// A program that uses Kafka. It owns any number of clients, and never blocks: run() goes as far as it can,
/// and is called again after each delivery.
///
/// Brokers and views know a consumer by its node, so at most one of the clients may be a consumer.
class Application {
public:
    virtual ~Application() = default;

    virtual std::size_t clientCount() const = 0;
    virtual KafkaClient& client(std::size_t index) = 0;
    virtual void run(ClientContext& context) = 0;

    /// Asks the application to finish what it is doing, and to end.
    virtual void stop() {}
    virtual bool hasEnded() const = 0;
    /// The error that is making the application exit, if there is one.
    virtual std::optional<ErrorCode> failure() const { return std::nullopt; }

    virtual void onFrozen(const Context& /*context*/) {}
    virtual void onThawed(ClientContext& /*context*/) {}

protected:
    Application() = default;
    Application(const Application&) = default;
    Application(Application&&) = default;
    Application& operator=(const Application&) = default;
    Application& operator=(Application&&) = default;
};

} // namespace lab
