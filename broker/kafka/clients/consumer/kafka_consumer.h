#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/consumer/classic_membership.h"
#include "broker/kafka/clients/consumer/committer.h"
#include "broker/kafka/clients/consumer/consumer_membership.h"
#include "broker/kafka/clients/consumer/fetcher.h"
#include "broker/kafka/clients/consumer/position_finder.h"

#include <variant>

namespace lab {

/// The client library, as Java's KafkaConsumer behaves. Its blocking calls are called again after each
/// delivery until they return a result.
class KafkaConsumer final : public KafkaClient { // NOLINT(bugprone-exception-escape): a move of the variant
                                                 // of memberships may throw
public:
    KafkaConsumer(GroupId group, const ConsumerConfig& config, std::int32_t brokerCount);

    void subscribe(std::vector<TopicId> topics);
    void resume(ClientContext& context, const InitialMembership& initial);
    /// Sorted. A change makes the member ask for a rebalance.
    void pin(Partitions partitions) { core_.pinned = std::move(partitions); }
    /// Empty while there are no records to return.
    std::vector<RecordRun> poll(ClientContext& context);
    /// What poll() has thrown, if anything.
    std::optional<ErrorCode> exception() const { return core_.fatalError; }
    bool commitSync(ClientContext& context);
    bool close(ClientContext& context);

    /// What goes on without the application. `leftPollAt` is empty while that is inside poll().
    void runInBackground(ClientContext& context, std::optional<Instant> leftPollAt);
    void handle(ClientContext& context, Response& response);

    NetworkClient& network() { return core_.network; }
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
