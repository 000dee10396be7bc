#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/share_state.h"

// The requests by which brokers keep the state of share groups with the share coordinator. Kafka's requests
// may each name several partitions. Kafka: WriteShareGroupStateRequest and its siblings (KIP-932).

namespace lab {

struct InitializeShareStateResponse {
    ErrorCode error = ErrorCode::None;
};

/// A group's coordinator asks for this before it assigns a partition for the first time.
struct InitializeShareStateRequest {
    static constexpr std::string_view kApi = "InitializeShareGroupState";
    using Response = InitializeShareStateResponse;

    SharePartitionKey key;
    /// Set if an administrator resets the group. It then replaces any state that there is.
    std::optional<Offset> startOffset;

    void describe(auto& fields) const {
        fields("GroupId", key.group);
        fields("Partition", key.partition);
    }
};

struct ReadShareStateResponse {
    ErrorCode error = ErrorCode::None;
    ShareState state;

    void describe(auto& fields) const { fields("StartOffset", state.startOffset.value_or(-1)); }
};

/// A partition's leader asks for this at the group's first fetch. It also fences earlier leaders.
struct ReadShareStateRequest {
    static constexpr std::string_view kApi = "ReadShareGroupState";
    using Response = ReadShareStateResponse;

    SharePartitionKey key;
    LeaderEpoch leaderEpoch;

    void describe(auto& fields) const {
        fields("GroupId", key.group);
        fields("Partition", key.partition);
        fields("LeaderEpoch", leaderEpoch);
    }
};

struct ReadShareSummaryResponse {
    ErrorCode error = ErrorCode::None;
    ShareState state;

    void describe(auto& fields) const { fields("StartOffset", state.startOffset.value_or(-1)); }
};

/// A group's coordinator asks for this on behalf of an administrator. It fences nobody.
struct ReadShareSummaryRequest {
    static constexpr std::string_view kApi = "ReadShareGroupStateSummary";
    using Response = ReadShareSummaryResponse;

    SharePartitionKey key;

    void describe(auto& fields) const {
        fields("GroupId", key.group);
        fields("Partition", key.partition);
    }
};

struct WriteShareStateResponse {
    ErrorCode error = ErrorCode::None;
};

/// A partition's leader stores what has become of some records.
struct WriteShareStateRequest {
    static constexpr std::string_view kApi = "WriteShareGroupState";
    using Response = WriteShareStateResponse;

    SharePartitionKey key;
    LeaderEpoch leaderEpoch;
    ShareState update;

    void describe(auto& fields) const {
        fields("GroupId", key.group);
        fields("Partition", key.partition);
        fields("StartOffset", update.startOffset.value_or(-1));
        for (const auto& [from, to, state, deliveries] : update.batches) {
            fields("StateBatch", from, "..", to - 1, " ", nameOf(state), ", DeliveryCount ", deliveries);
        }
    }
};

struct DeleteShareStateResponse {
    ErrorCode error = ErrorCode::None;
};

/// A group's coordinator asks for this when the group is deleted.
struct DeleteShareStateRequest {
    static constexpr std::string_view kApi = "DeleteShareGroupState";
    using Response = DeleteShareStateResponse;

    SharePartitionKey key;

    void describe(auto& fields) const {
        fields("GroupId", key.group);
        fields("Partition", key.partition);
    }
};

} // namespace lab
