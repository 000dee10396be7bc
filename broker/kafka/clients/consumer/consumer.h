#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/consumer/consumer_core.h"
#include "broker/kafka/clients/consumer/membership.h"

#include <vector>

namespace lab {

/// What an application can do with a consumer of any type of group. Nothing may block in the simulator, so a
/// call that blocks in Java is repeated after each delivery until it returns a result.
/// Kafka: Consumer and ShareConsumer.
class Consumer : public KafkaClient {
public:
    void subscribe(std::vector<TopicId> topics) {
        core_.metadata.requireTopics(topics, core_.config.createsTopics);
        core_.subscriptions.subscribe(std::move(topics));
    }
    /// Sets the partitions to ask the manual assignor for, which must be sorted. A change makes the member
    /// rejoin.
    void pin(Partitions partitions) { core_.pinned = std::move(partitions); }
    virtual void resume(ClientContext& context, const InitialMembership& initial) = 0;

    /// Empty while there are no records to return.
    virtual std::vector<RecordRun> poll(ClientContext& context) = 0;
    /// What poll() has thrown, if anything.
    std::optional<ErrorCode> exception() const { return core_.fatalError; }
    /// Says what has become of some records. Only a share consumer needs to know, as any other commits its
    /// positions.
    virtual void acknowledge(const RecordRun& /*records*/, AcknowledgeType /*type*/) {}
    /// Puts back records that poll() has returned, so that no commit covers them. A share consumer need not,
    /// as it releases them when it closes.
    virtual void seekBackTo(const RecordRun& /*first*/) {}
    virtual bool commitSync(ClientContext& context) = 0;
    virtual bool close(ClientContext& context) = 0;
    /// Does the work that goes on between calls of poll(): heartbeats and metadata. `leftPollAt` is when
    /// poll() last returned, and is empty while the application is inside poll().
    virtual void runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) = 0;

    NetworkClient& network() override { return core_.network; }
    const ConsumerCore& core() const { return core_; }
    virtual const MemberIdentity& identity() const = 0;
    /// Whether the consumer has a generation or epoch, and is not in the middle of joining.
    virtual bool isStable() const = 0;

protected:
    Consumer(GroupId group, const ConsumerConfig& config) : core_(std::move(group), config) {}

    /// Java's default timeout for close(), unless request.timeout.ms is shorter.
    Duration closeTimeout() const {
        return std::min<Duration>(std::chrono::seconds(30), core_.config.connection.requestTimeout);
    }
    /// Whether the coordinator has answered all that it was sent, or is unknown.
    bool isDoneWithCoordinator() const {
        const std::optional<Connection> coordinator = core_.coordinator.connection();
        return !coordinator || !core_.network.hasPending(*coordinator);
    }
    static void countReturned(ClientContext& context, const std::vector<RecordRun>& records) {
        for (const RecordRun& run : records) {
            context.traffic().of(context.self()).add(run.records());
            context.traffic().of(run.partition.topic).out.add(run.records());
        }
    }

    ConsumerCore core_;
};

} // namespace lab
