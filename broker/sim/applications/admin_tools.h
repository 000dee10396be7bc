#pragma once

#include "broker/kafka/clients/admin/kafka_admin_client.h"
#include "broker/sim/scenario/action.h"

#include <span>

namespace lab {

/// Sends the requests that Kafka's command-line tools would send for the admin actions of a scenario. Each
/// run() is called again after every delivery until it has an outcome; KafkaAdminClient explains why.
class AdminTools {
public:
    /// A tool's result. It is empty while the tool still waits for an answer.
    using Outcome = std::optional<ErrorCode>;

    AdminTools(ClientContext& context, KafkaAdminClient& admin, BrokerId bootstrap)
        : context_(context), admin_(admin), bootstrap_(bootstrap) {}

    /// kafka-topics --alter
    Outcome run(const AddPartitions& growth);
    /// kafka-leader-election --election-type preferred --all-topic-partitions
    Outcome run(const ElectPreferred& election);
    /// kafka-consumer-groups --reset-offsets --execute
    Outcome run(const ResetOffsets& reset, const std::vector<TopicId>& topics);
    /// kafka-reassign-partitions --execute. Returns nothing while it waits, and then an outcome for each move
    /// that it has sent.
    std::vector<ErrorCode> run(std::span<const Reassign> moves);

private:
    /// Finds the controller and sends it the request. Returns nothing while it waits for an answer.
    template <typename Request>
    std::optional<typename Request::Response> askController(Request request);
    /// Fills in `offsets`, for the partitions that have a leader.
    Outcome listOffsets(const MetadataImage& image, const Partitions& partitions, LogEnd end,
                        std::map<TopicPartition, Offset>& offsets);
    Outcome findTargets(const ResetOffsets& reset, const std::vector<TopicId>& topics,
                        std::vector<PartitionOffset>& targets);

    ClientContext& context_;
    KafkaAdminClient& admin_;
    BrokerId bootstrap_;
};

} // namespace lab
