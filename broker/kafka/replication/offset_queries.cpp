#include "broker/kafka/replication/offset_queries.h"

#include "broker/kafka/storage/time_lookup.h"

namespace lab {

namespace {

ErrorCode listOffset(const Replica& replica, const ListOffsetsRequest& request,
                     ListOffsetsResponse& response) {
    const PartitionLog& log = replica.log();
    const Offset latest = replica.readableEnd(request.isolation);
    const auto* end = std::get_if<LogEnd>(&request.target);
    if (end != nullptr && *end == LogEnd::Earliest) {
        response.offsets.push_back({replica.partition(), log.startOffset()});
        return ErrorCode::None;
    }
    if (replica.highWatermark() < replica.leadership()->epochStart()) {
        // The previous leader may have reported a higher high watermark, and the latest offset must never go
        // back (KIP-207).
        return ErrorCode::OffsetNotAvailable;
    }
    if (end != nullptr) {
        response.offsets.push_back({replica.partition(), latest, log.epochs().epochAt(latest - 1)});
        return ErrorCode::None;
    }
    const auto* time = std::get_if<Instant>(&request.target);
    if (const auto found =
            time != nullptr ? firstRecordSince(log, *time, latest) : newestRecord(log, latest)) {
        response.offsets.push_back({replica.partition(), found->offset, found->leaderEpoch});
        response.timestamps[replica.partition()] = found->timestamp;
    }
    return ErrorCode::None;
}

} // namespace

ListOffsetsResponse listOffsets(const Replicas& replicas, const ListOffsetsRequest& request) {
    ListOffsetsResponse response;
    for (const TopicPartition partition : request.partitions) {
        const Replica* replica = replicas.findLeader(partition);
        const ErrorCode error =
            replica != nullptr ? listOffset(*replica, request, response) : ErrorCode::NotLeaderOrFollower;
        if (error != ErrorCode::None) {
            response.error = response.errors[partition] = error;
        }
    }
    return response;
}

OffsetForLeaderEpochResponse findEpochEnd(const Replicas& replicas,
                                          const OffsetForLeaderEpochRequest& request) {
    const Replica* replica = replicas.findLeader(request.partition);
    if (replica == nullptr) {
        return {ErrorCode::NotLeaderOrFollower};
    }
    if (const ErrorCode error = replica->checkLeaderEpoch(request.currentEpoch); error != ErrorCode::None) {
        return {error};
    }
    const PartitionLog& log = replica->log();
    return {.end =
                request.epoch > kNoEpoch ? log.epochs().endOf(request.epoch, log.endOffset()) : std::nullopt};
}

} // namespace lab
