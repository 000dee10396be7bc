#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/consumer/fetcher.h"
#include "broker/kafka/clients/consumer/position_finder.h"

namespace lab {

/// A consumer that is given its partition by the application. It joins no group, and commits nothing.
/// Kafka: KafkaConsumer, after assign().
class AssignedConsumer final : public KafkaClient {
public:
    /// Without a `start`, auto.offset.reset chooses where to begin.
    AssignedConsumer(const ConsumerConfig& config, std::int32_t brokerCount, TopicPartition partition,
                     std::optional<Offset> start);

    /// Empty while there are no records to return.
    std::vector<RecordRun> poll(ClientContext& context);
    /// What poll() has thrown, if anything.
    std::optional<ErrorCode> exception() const { return core_.fatalError; }

    NetworkClient& network() override { return core_.network; }
    void handle(ClientContext& context, Response& response) override;

private:
    ConsumerCore core_;
    PositionFinder positions_;
    Fetcher fetcher_;
};

} // namespace lab
