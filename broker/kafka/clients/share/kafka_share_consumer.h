#pragma once

#include "broker/kafka/clients/consumer/consumer.h"
#include "broker/kafka/clients/share/share_fetcher.h"
#include "broker/kafka/clients/share/share_membership.h"

namespace lab {

/// The client library for a member of a share group, with explicit acknowledgement.
/// Kafka: KafkaShareConsumer (KIP-932).
class KafkaShareConsumer final : public Consumer {
public:
    KafkaShareConsumer(const GroupId& group, const ConsumerConfig& config)
        : Consumer(group, config), membership_(group) {}

    void resume(ClientContext& context, const InitialMembership& initial) override;
    std::vector<RecordRun> poll(ClientContext& context) override;
    /// The leader hears of it only at commitSync(), so a crash before that loses the acknowledgement.
    void acknowledge(const RecordRun& records, AcknowledgeType type) override {
        fetcher_.acknowledge(records.partition, {records.from, records.to, type});
    }
    bool commitSync(ClientContext& context) override;
    bool close(ClientContext& context) override;
    void runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) override;
    void handle(ClientContext& context, Response& response) override;

    const MemberIdentity& identity() const override { return membership_.identity(); }
    bool isStable() const override { return membership_.isStable(); }

    const ShareFetcher& fetcher() const { return fetcher_; }

private:
    ShareMembership membership_;
    ShareFetcher fetcher_;
    /// Each is set while that call is under way.
    std::optional<Instant> commitEnds_;
    std::optional<Instant> closeEnds_;
};

} // namespace lab
