#pragma once

#include "broker/kafka/clients/consumer/membership.h"

#include <optional>

namespace lab {

/// Commits the consumer's positions: the offsets after the last records that poll() returned.
/// Kafka: the commits in ConsumerCoordinator, and CommitRequestManager (KIP-848).
class Committer {
public:
    /// Sends an asynchronous commit if auto.commit.interval.ms has passed. It does not wait for the answer.
    void autoCommitIfDue(ClientContext& context, ConsumerCore& core, const Membership& membership);
    void restartAutoCommitTimer(const ClientContext& context, const ConsumerCore& core);

    /// Call it until it returns true: the commit has then succeeded, failed for good, or run out of time.
    bool commitSync(ClientContext& context, ConsumerCore& core, const Membership& membership,
                    Duration timeout);
    void abandonSync() { sync_.reset(); }
    Instant nextAutoCommit() const { return nextAutoCommit_; }

    void handle(ClientContext& context, ConsumerCore& core, Membership& membership, CorrelationId request,
                ErrorCode error);

private:
    struct SyncCommit {
        Instant deadline;
        Instant retryAt;
        std::optional<CorrelationId> awaited;
        bool isDone = false;
    };

    Instant nextAutoCommit_;
    std::optional<CorrelationId> unansweredAutoCommit_;
    std::optional<SyncCommit> sync_;
};

} // namespace lab
