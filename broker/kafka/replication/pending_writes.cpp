#include "broker/kafka/replication/pending_writes.h"

namespace lab {

namespace {

void stopWaitingForSettled(PendingWrite& write, const Replicas& replicas) {
    std::erase_if(write.waiting, [&](std::size_t index) {
        ProduceResponse::Partition& part = write.result.partitions[index];
        const Replica* replica = replicas.findLeader(part.partition);
        if (replica == nullptr) {
            part.error = ErrorCode::NotLeaderOrFollower;
            return true;
        }
        return replica->highWatermark() >= part.written.to;
    });
}

} // namespace

WriteId PendingWrites::add(Context& context, const Replicas& replicas, PendingWrite write) {
    const WriteId id{nextId_.value++};
    write.id = id;
    watch(context, write.deadline);
    reviewIfDue(context, replicas);
    stopWaitingForSettled(write, replicas);
    if (write.waiting.empty()) {
        finish(context, write);
    } else {
        writes_.push_back(std::move(write));
    }
    return id;
}

void PendingWrites::review(Context& context, const Replicas& replicas) {
    isReviewDue_ = false;
    for (PendingWrite& write : writes_) {
        stopWaitingForSettled(write, replicas);
    }
    finishAllDone(context);
}

void PendingWrites::reviewIfDue(Context& context, const Replicas& replicas) {
    if (isReviewDue_) {
        review(context, replicas);
    }
}

void PendingWrites::onTimer(Context& context) {
    if (!alarm_.rings(context.now())) {
        return;
    }
    for (PendingWrite& write : writes_) {
        if (write.deadline > context.now()) {
            watch(context, write.deadline);
            continue;
        }
        // The records stay in the log, and may yet be replicated and read.
        for (const std::size_t part : std::exchange(write.waiting, {})) {
            write.result.partitions[part].error = ErrorCode::RequestTimedOut;
        }
    }
    finishAllDone(context);
}

std::vector<PendingWrite> PendingWrites::takeFinished(TopicId topic) {
    if (finished_.empty()) {
        return {};
    }
    std::vector<PendingWrite> taken;
    for (PendingWrite& write : std::exchange(finished_, {})) {
        const bool isWanted = write.result.partitions.front().partition.topic == topic;
        (isWanted ? taken : finished_).push_back(std::move(write));
    }
    return taken;
}

void PendingWrites::finish(Context& context, PendingWrite& write) {
    if (write.marker) {
        context.reply(*write.replyTo, WriteTxnMarkersResponse{.partitions = write.result.partitions});
        finishedMarkers_.push_back(write);
    } else if (write.replyTo) {
        context.reply(*write.replyTo, std::move(write.result));
    } else {
        finished_.push_back({.id = write.id, .result = std::move(write.result)});
    }
}

void PendingWrites::finishAllDone(Context& context) {
    for (PendingWrite& write : writes_) {
        if (write.waiting.empty()) {
            finish(context, write);
        }
    }
    std::erase_if(writes_, [](const PendingWrite& write) { return write.waiting.empty(); });
}

void PendingWrites::watch(Context& context, Instant deadline) {
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::Replication::ExpireWrites);
    }
}

} // namespace lab
