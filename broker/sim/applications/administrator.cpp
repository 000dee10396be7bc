#include "broker/sim/applications/administrator.h"

#include "broker/core/overloaded.h"

namespace lab {

void Administrator::submit(Context& context, Task task) {
    tasks_.push_back(std::move(task));
    // The task starts a millisecond later, so that all reassignments of this moment go in one request.
    loop_.wakeAt(context, context.now() + Duration(1));
}

Instant Administrator::busyUntil() const {
    if (tasks_.empty()) {
        return kStart;
    }
    return admin_ && tasks_.size() == activeTasks_ ? activeSince_ + kRequestTimeout : kNever;
}

void Administrator::run(ClientContext& context) {
    while (!tasks_.empty()) {
        if (!admin_) {
            admin_.emplace(ConnectionConfig{.requestTimeout = kRequestTimeout});
            activeSince_ = context.now();
            activeTasks_ = std::max<std::size_t>(frontReassignments().size(), 1);
        }
        const std::vector<ErrorCode> outcomes = runTool(context);
        if (outcomes.empty()) {
            return;
        }
        for (const ErrorCode error : outcomes) {
            results_.push_back({std::move(tasks_.front().action), error});
            tasks_.pop_front();
        }
        admin_.reset();
    }
}

std::vector<ErrorCode> Administrator::runTool(ClientContext& context) {
    const Task& task = tasks_.front();
    admin_->rewind();
    AdminTools tools(context, *admin_, task.bootstrap);
    const auto listOf = [](AdminTools::Outcome outcome) {
        return outcome ? std::vector{*outcome} : std::vector<ErrorCode>();
    };
    const Overloaded start{
        [&](const Reassign&) {
            return tools.run(std::span<const Reassign>(frontReassignments()).first(activeTasks_));
        },
        [&](const ResetOffsets& reset) { return listOf(tools.run(reset, task.topics)); },
        [&](const auto& action) { return listOf(tools.run(action)); },
    };
    return std::visit(start, task.action);
}

std::vector<Reassign> Administrator::frontReassignments() const {
    std::vector<Reassign> moves;
    for (const Task& task : tasks_) {
        const auto* move = std::get_if<Reassign>(&task.action);
        if (move == nullptr) {
            break;
        }
        moves.push_back(*move);
    }
    return moves;
}

} // namespace lab
