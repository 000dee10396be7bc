#include "models/shell/program/admin.h"

#include "broker/kafka/controller/placement.h"
#include "models/text/words.h"

namespace lab::shell {

void Admin::sleep(Duration duration) {
    if (!context_.hasReached(now() + duration)) {
        throw Waiting();
    }
}

std::map<TopicPartition, Offset> Admin::listOffsets(const Partitions& partitions,
                                                    ListOffsetsRequest::Target target) {
    std::map<TopicPartition, Offset> offsets;
    const auto attempt = [&] {
        const SharedImage& image = tryAnyBroker(MetadataRequest{}).image;
        if (!image) {
            return false;
        }
        std::map<BrokerId, Partitions> byLeader;
        for (const TopicPartition partition : partitions) {
            if (const std::optional<BrokerId> leader = image->leaderOf(partition)) {
                byLeader[*leader].push_back(partition);
            }
        }
        return std::ranges::all_of(byLeader, [&](const auto& led) {
            const ListOffsetsResponse& answer = tryBroker(led.first, ListOffsetsRequest{target, led.second});
            for (const PartitionOffset& found : answer.offsets) {
                offsets[found.partition] = found.offset;
            }
            return answer.error == ErrorCode::None;
        });
    };
    if (!partitions.empty()) {
        repeat(ListOffsetsRequest::kApi, attempt);
    }
    return offsets;
}

void Admin::repeat(std::string_view api, const std::function<bool()>& attempt) {
    using namespace std::chrono_literals;
    constexpr Backoff kBackoff{100ms, 1s};
    const Instant deadline = now() + timeout_;
    for (std::int64_t failures = 1; !attempt(); ++failures) {
        sleep(std::min(kBackoff.after(failures), deadline - now()));
        if (now() >= deadline) {
            // Java names a call after the method of its admin client, which is mostly that of the request.
            const QString call = api == MetadataRequest::kApi
                                     ? "listTopics"
                                     : toText(api).front().toLower() + toText(api.substr(1));
            throw KafkaException(ErrorCode::RequestTimedOut,
                                 "Timed out waiting for a node assignment. Call: " + call);
        }
    }
}

/// A tool is run again for each answer, so its cost grows with the square of its requests.
void Admin::countRequest() {
    constexpr std::int64_t kMostRequests = 3000;
    if (++requests_ > kMostRequests) {
        throw Failure(filled("Rebalance Lab ends a tool after %1 requests. Name fewer topics or groups.",
                             kMostRequests));
    }
}

void Admin::noteAnswer(BrokerId broker, ErrorCode error) {
    const bool isUnreachable = error == ErrorCode::NetworkException || error == ErrorCode::RequestTimedOut;
    if (isUnreachable && broker == nextBroker_) {
        nextBroker_.value = (nextBroker_.value + 1) % context_.cluster().brokers;
    }
}

Brokers listedBrokers(const MetadataImage& image) {
    Brokers brokers = firstBrokers(static_cast<std::int32_t>(image.brokers.size()));
    std::erase_if(brokers, [&image](BrokerId broker) {
        return image.brokers[indexOf(broker)].status == BrokerStatus::Fenced;
    });
    return brokers;
}

QString addressOf(BrokerId broker) {
    constexpr std::int32_t kFirstPort = 9092;
    return filled("localhost:%1", kFirstPort + broker.value);
}

} // namespace lab::shell
