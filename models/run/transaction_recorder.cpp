#include "models/run/transaction_recorder.h"

namespace lab {

void TransactionRecorder::onEvent(const Event& event) {
    if (const auto* initialized = event.as<event::ProducerInitialized>()) {
        histories_.try_emplace(initialized->id);
    } else if (const auto* ended = event.as<event::TransactionEnded>()) {
        const bool isAborted = ended->result == TransactionResult::Abort;
        TransactionHistory& history = histories_[ended->id];
        history.spans.append({ended->startedAt, event.at, ended->client,
                              isAborted ? std::optional(ended->reason) : std::nullopt});
        history.partitions.insert(ended->partitions.begin(), ended->partitions.end());
        history.aborted += isAborted ? 1 : 0;
    }
}

} // namespace lab
