#pragma once

#include "broker/sim/applications/admin_tools.h"
#include "broker/sim/applications/event_loop.h"

namespace lab {

/// The application that carries out a scenario's admin actions, one after the other. Like a command-line
/// tool, it makes a new admin client for each.
class Administrator final : public Application {
public:
    /// The timeout of the administrator's requests, and the longest that later actions wait for an admin
    /// action. It is short because each action is meant to happen at its stated time.
    static constexpr Duration kRequestTimeout{100};

    struct Task {
        AdminAction action;
        /// The broker that is given as --bootstrap-server.
        BrokerId bootstrap;
        /// The topics whose offsets a ResetOffsets resets. Other actions leave it empty.
        std::vector<TopicId> topics;
    };

    struct Result {
        AdminAction action;
        ErrorCode error = ErrorCode::None;
    };

    void submit(Context& context, Task task);
    void handle(Context& context, Delivery& delivery) { loop_.deliver(context, *this, delivery); }
    /// The actions that have been answered, or have failed, since the last call.
    std::vector<Result> takeResults() { return std::exchange(results_, {}); }
    /// The time until which later actions must wait: until every task has begun, and the last has been
    /// answered or has had kRequestTimeout. It is kStart if there are no tasks.
    Instant busyUntil() const;

    std::size_t clientCount() const override { return admin_ ? 1 : 0; }
    KafkaClient& client(std::size_t /*index*/) override { return *admin_; }
    void run(ClientContext& context) override;
    bool hasEnded() const override { return false; }

private:
    /// Runs the tool for the task at the front of the queue. Returns an outcome for each task that has
    /// finished, in queue order, or none while the tool waits.
    std::vector<ErrorCode> runTool(ClientContext& context);
    /// The reassignments at the front of the queue, which go in one request.
    std::vector<Reassign> frontReassignments() const;

    EventLoop loop_;
    std::optional<KafkaAdminClient> admin_;
    std::deque<Task> tasks_;
    /// How many tasks at the front of the queue the current admin client works on.
    std::size_t activeTasks_ = 0;
    Instant activeSince_;
    std::vector<Result> results_;
};

} // namespace lab
