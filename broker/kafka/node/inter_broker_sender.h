#pragma once

#include "broker/kafka/node/context.h"
#include "broker/runtime/alarm.h"

#include <algorithm>

namespace lab {

/// Sends a broker's requests to other brokers, and keeps each `Task` until its request is answered or has
/// failed. Kafka: InterBrokerSendThread.
///
/// Kafka gathers the requests for one broker into batches. Here each has a connection of its own instead, so
/// that it does not wait for the others.
template <typename Task>
class InterBrokerSender {
public:
    /// The tasks whose time has come.
    struct Due {
        std::vector<Task> timedOut;
        std::vector<Task> postponed;
    };

    /// The owner must call onTimer() when `timer` fires.
    explicit InterBrokerSender(Timer timer) : timer_(std::move(timer)) {}

    void send(Context& context, Task task, BrokerId to, ClientRequest request) {
        constexpr Duration kRequestTimeout = std::chrono::seconds(30);
        const Call call{to, context.openConnection()};
        context.send(to, call.connection, call.correlation(), std::move(request));
        keep(context, {std::move(task), call, context.now() + kRequestTimeout});
    }

    /// Hands the task back through onTimer() after the delay.
    void postpone(Context& context, Task task, Duration delay) {
        keep(context, {std::move(task), std::nullopt, context.now() + delay});
    }

    /// Empty if the request has failed already.
    std::optional<Task> onAnswer(CorrelationId correlation) {
        std::vector<Task> answered = takeIf([correlation](const Pending& pending) {
            return pending.call && pending.call->correlation() == correlation;
        });
        return answered.empty() ? std::nullopt : std::optional(std::move(answered.front()));
    }

    /// Returns the tasks whose requests have failed by that.
    std::vector<Task> onConnectionClosed(BrokerId broker, ConnectionClosed closed) {
        return takeIf([&](const Pending& pending) {
            return pending.call && pending.call->to == broker &&
                   closed.connection.value_or(pending.call->connection) == pending.call->connection;
        });
    }

    Due onTimer(Context& context) {
        if (!alarm_.rings(context.now())) {
            return {};
        }
        for (const Pending& pending : pending_) {
            if (pending.deadline > context.now()) {
                watch(context, pending.deadline);
            } else if (pending.call) {
                context.abandon(pending.call->correlation());
                context.disconnect(pending.call->to, pending.call->connection);
            }
        }
        return {
            .timedOut = takeIf(
                [&](const Pending& pending) { return pending.call && pending.deadline <= context.now(); }),
            .postponed = takeIf([&](const Pending& pending) { return pending.deadline <= context.now(); }),
        };
    }

private:
    struct Call {
        BrokerId to;
        ConnectionId connection;

        /// Below the ids of a broker's fetches and heartbeats.
        CorrelationId correlation() const { return {-3 - std::int64_t{connection.value}}; }
    };

    struct Pending {
        Task task;
        /// Empty for a task that is postponed.
        std::optional<Call> call;
        Instant deadline;
    };

    void keep(Context& context, Pending pending) {
        watch(context, pending.deadline);
        pending_.push_back(std::move(pending));
    }

    void watch(Context& context, Instant deadline) {
        if (alarm_.needsTimerFor(deadline)) {
            context.setTimer(deadline, Timer(timer_));
        }
    }

    std::vector<Task> takeIf(auto matches) {
        std::vector<Task> taken;
        for (Pending& pending : pending_) {
            if (matches(pending)) {
                taken.push_back(std::move(pending.task));
            }
        }
        std::erase_if(pending_, matches);
        return taken;
    }

    Timer timer_;
    std::vector<Pending> pending_;
    Alarm alarm_;
};

} // namespace lab
