#pragma once

#include "broker/kafka/clients/consumer/classic_membership.h"
#include "broker/kafka/clients/consumer/committer.h"
#include "broker/kafka/clients/consumer/consumer.h"
#include "broker/kafka/clients/consumer/consumer_membership.h"
#include "broker/kafka/clients/consumer/fetcher.h"
#include "broker/kafka/clients/consumer/position_finder.h"

#include <variant>

namespace lab {

/// The client library for a member of a classic or a KIP-848 group. Kafka: KafkaConsumer.
// NOLINTNEXTLINE(bugprone-exception-escape): a move of the variant of memberships may throw
class KafkaConsumer final : public Consumer {
public:
    KafkaConsumer(GroupId group, const ConsumerConfig& config, std::int32_t brokerCount,
                  RebalanceListener listener);

    void resume(ClientContext& context, const InitialMembership& initial) override;
    std::vector<RecordRun> poll(ClientContext& context) override;
    void seekBackTo(const RecordRun& first) override {
        core_.subscriptions.seek({first.partition, first.from});
    }
    bool commitSync(ClientContext& context) override;
    bool close(ClientContext& context) override;
    void runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) override;
    void handle(ClientContext& context, Response& response) override;

    const MemberIdentity& identity() const override { return membership().identity(); }
    bool isStable() const override { return membership().isStable(); }
    /// Who the consumer was when it last joined, or got a new member epoch. It stays so after the group has
    /// removed the member, which lets the coordinator refuse a zombie's transaction. Kafka: groupMetadata().
    const MemberIdentity& groupMetadata() const { return groupMetadata_; }
    /// See PositionFinder::seekToCommitted().
    void seekToCommitted(const std::vector<PartitionOffset>& otherwise) {
        positions_.seekToCommitted(core_, otherwise);
    }

    const Committer& committer() const { return committer_; }
    const Fetcher& fetcher() const { return fetcher_; }

private:
    struct Closing {
        Instant deadline;
        bool hasRevoked = false;
        bool hasLeft = false;
    };

    void refreshGroupMetadata();
    Membership& membership();
    const Membership& membership() const;

    std::variant<ClassicMembership, ConsumerMembership> membership_;
    MemberIdentity groupMetadata_;
    Committer committer_;
    PositionFinder positions_;
    Fetcher fetcher_;
    std::optional<Closing> closing_;
};

} // namespace lab
