#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/replication/pending_writes.h"

#include <map>
#include <vector>

namespace lab {

/// Holds an answer back until all earlier writes are replicated, so that whatever it tells survives a change
/// of coordinator. Kafka: DeferredEventQueue.
class DeferredAnswers {
public:
    void onWriteStarted(WriteId write) { waiting_.try_emplace(write); }
    /// Whether a write has timed out, and no later one has succeeded or is under way. Its records are still
    /// in the log, so the next answer must wait for them anew.
    bool needsNewWait() const { return hasTimedOut_ && waiting_.empty(); }
    /// Answers at once if no write is unfinished.
    void answer(Context& context, const ReplyTo& replyTo, ResponseBody response);
    /// Ignores a write that it has not been told of.
    void onWriteFinished(Context& context, WriteId write, ErrorCode error);
    /// Answers all with NOT_COORDINATOR.
    void unload(Context& context);

private:
    std::map<WriteId, std::vector<std::pair<ReplyTo, ResponseBody>>> waiting_;
    bool hasTimedOut_ = false;
};

} // namespace lab
