#pragma once

#include "broker/clients/network_client.h"
#include "broker/clients/retrying_request.h"

#include <map>
#include <optional>

namespace lab {

/// Numbers a producer's batches, so that a leader can tell a retry from a new batch.
class Idempotence {
public:
    explicit Idempotence(const ProducerConfig& config)
        : isEnabled_(config.idempotent), request_(config.connection.retryBackoff) {}

    /// False until the producer has its id, for which this asks.
    bool isReady(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, const InitProducerIdResponse& response);

    /// Whether a batch that was sent before can go again as it is.
    bool isStampCurrent(TopicPartition partition, const RecordBatch& batch);
    void stamp(TopicPartition partition, RecordBatch& batch);
    /// The leader has found a gap before this batch, so the numbers start again under a new epoch.
    void restartNumbering(TopicPartition partition, const RecordBatch& batch);

private:
    struct Numbering {
        std::int32_t epoch = 0;
        std::int32_t nextSequence = 0;
    };

    bool isEnabled_;
    RetryingRequest request_;
    std::optional<ProducerId> id_;
    std::map<TopicPartition, Numbering> numberings_;
};

} // namespace lab
