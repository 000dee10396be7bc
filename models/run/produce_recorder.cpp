#include "models/run/produce_recorder.h"

#include <algorithm>

namespace lab {

const ProduceResponse::Partition* ProduceExchange::resultOf(TopicPartition partition) const {
    const auto found =
        std::ranges::find(answer.partitions, partition, &ProduceResponse::Partition::partition);
    return found != answer.partitions.end() ? &*found : nullptr;
}

ErrorCode ProduceExchange::errorOf(TopicPartition partition) const {
    return resultOf(partition) != nullptr ? resultOf(partition)->error : answer.error;
}

void ProduceRecorder::onMessage(const Delivery& message, Instant now) {
    if (const auto* request = std::get_if<Request>(&message.content)) {
        if (const auto* produce = request->as<ProduceRequest>()) {
            std::deque<ProduceExchange>& latest = latest_[message.from];
            latest.push_front({now, brokerAt(message.to), request->replyTo.incarnation,
                               request->replyTo.correlation, produce->acks, produce->partitions});
            latest.resize(std::min(latest.size(), kMostKept));
        }
        return;
    }
    const auto& response = std::get<Response>(message.content);
    if (const auto* answer = std::get_if<ProduceResponse>(&response.body)) {
        std::deque<ProduceExchange>& latest = latest_[message.to];
        const auto asked = std::ranges::find(latest, response.correlation, &ProduceExchange::correlation);
        if (asked != latest.end() && asked->incarnation == message.incarnation) {
            asked->answeredAt = now;
            asked->answer = *answer;
        }
    }
}

std::deque<ProduceExchange> ProduceRecorder::latestOf(NodeId producer) const {
    const auto found = latest_.find(producer);
    return found != latest_.end() ? found->second : std::deque<ProduceExchange>();
}

} // namespace lab
