#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/consumer/classic_membership.h"
#include "broker/kafka/clients/consumer/committer.h"
#include "broker/kafka/clients/consumer/consumer_membership.h"
#include "broker/kafka/clients/consumer/fetcher.h"
#include "broker/kafka/clients/consumer/position_finder.h"

#include <variant>

namespace lab {

/// The consumer's client library. Nothing may block in the simulator, so a call that blocks in Java is
/// repeated after each delivery until it returns a result. Kafka: KafkaConsumer.
class KafkaConsumer final : public KafkaClient { // NOLINT(bugprone-exception-escape): a move of the variant
                                                 // of memberships may throw
public:
    KafkaConsumer(GroupId group, const ConsumerConfig& config, std::int32_t brokerCount);

    void subscribe(std::vector<TopicId> topics);
    void resume(ClientContext& context, const InitialMembership& initial);
    /// Sets the partitions to ask the manual assignor for, which must be sorted. A change makes the member
    /// rejoin.
    void pin(Partitions partitions) { core_.pinned = std::move(partitions); }
    /// Empty while there are no records to return.
    std::vector<RecordRun> poll(ClientContext& context);
    /// What poll() has thrown, if anything.
    std::optional<ErrorCode> exception() const { return core_.fatalError; }
    bool commitSync(ClientContext& context);
    bool close(ClientContext& context);

    /// Does the work that goes on between calls of poll(): heartbeats and metadata. `leftPollAt` is when
    /// poll() last returned, and is empty while the application is inside poll().
    void runInBackground(ClientContext& context, std::optional<Instant> leftPollAt);
    void handle(ClientContext& context, Response& response) override;

    NetworkClient& network() override { return core_.network; }
    const ConsumerCore& core() const { return core_; }
    const Membership& membership() const;
    const Committer& committer() const { return committer_; }
    const Fetcher& fetcher() const { return fetcher_; }

private:
    struct Closing {
        Instant deadline;
        bool hasLeft = false;
    };

    Membership& membership();

    ConsumerCore core_;
    std::variant<ClassicMembership, ConsumerMembership> membership_;
    Committer committer_;
    PositionFinder positions_;
    Fetcher fetcher_;
    std::optional<Closing> closing_;
};

} // namespace lab
