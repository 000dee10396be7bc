#pragma once

#include "broker/sim/applications/admin_tools.h"
#include "broker/sim/applications/event_loop.h"

namespace lab {

/// The application that carries out a scenario's admin actions, one after the other. Like a command-line
/// tool, it makes a new admin client for each.
class Administrator final : public Application {
public:
    /// An action is meant to happen at its time. So a request fails unless it is answered within this long,
    /// and later actions wait no longer for it.
    static constexpr Duration kPatience{100};

    struct Task {
        AdminAction action;
        /// The broker that is given as --bootstrap-server.
        BrokerId bootstrap;
        /// For a reset of offsets, the group's topics.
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
    /// Until when the actions after its own have to wait. It is kStart while there is no task.
    Instant busyUntil() const { return tasks_.empty() ? kStart : lastSubmitted_ + kPatience; }

    std::size_t clientCount() const override { return admin_ ? 1 : 0; }
    KafkaClient& client(std::size_t /*index*/) override { return *admin_; }
    void run(ClientContext& context) override;
    bool hasEnded() const override { return false; }

private:
    /// Returns an outcome for each task that it has finished, from the first on.
    std::vector<ErrorCode> runTool(ClientContext& context);
    /// The reassignments at the front of the queue, which go in one request.
    std::vector<Reassign> leadingMoves() const;

    EventLoop loop_;
    std::optional<KafkaAdminClient> admin_;
    std::deque<Task> tasks_;
    /// How many of the tasks the present client works on.
    std::size_t tasksInHand_ = 0;
    Instant lastSubmitted_;
    std::vector<Result> results_;
};

} // namespace lab
