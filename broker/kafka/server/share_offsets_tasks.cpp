#include "broker/kafka/server/share_offsets_tasks.h"

namespace lab {

namespace {

DescribeShareOffsetsResponse::Partition summaryOf(TopicPartition partition, const ShareState& state) {
    return {.partition = partition, .start = state.startOffset, .finished = state.finishedCount()};
}

} // namespace

void ShareOffsetsTasks::start(ShareContext& context, ShareOffsetsTask task) {
    std::set<StateRequestId> awaited;
    for (ShareCoordinatorRequest& request : std::exchange(task.requests, {})) {
        awaited.insert(context.askCoordinator(std::move(request)));
    }
    started_.push_back({std::move(task), std::move(awaited)});
    answerFinished(context);
}

bool ShareOffsetsTasks::take(Context& context, const StatePersister::Result& result) {
    const auto owner = std::ranges::find_if(
        started_, [&result](const Started& started) { return started.awaited.contains(result.id); });
    if (owner == started_.end()) {
        return false;
    }
    owner->awaited.erase(result.id);
    if (result.error != ErrorCode::None) {
        std::visit([&result](auto& response) { response.error = result.error; }, owner->task.response);
    } else if (auto* described = std::get_if<DescribeShareOffsetsResponse>(&owner->task.response)) {
        described->partitions.push_back(
            summaryOf(std::get<ReadShareSummaryRequest>(result.request).key.partition, result.state));
    }
    answerFinished(context);
    return true;
}

void ShareOffsetsTasks::answerFinished(Context& context) {
    const auto isDone = [](const Started& started) {
        return started.awaited.empty();
    };
    for (const Started& started : started_) {
        if (isDone(started)) {
            std::visit([&](const auto& response) { context.reply(started.task.replyTo, response); },
                       started.task.response);
        }
    }
    std::erase_if(started_, isDone);
}

} // namespace lab
