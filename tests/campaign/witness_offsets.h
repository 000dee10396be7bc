#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>
#include <tuple>
#include <vector>

namespace lab::test {

/// What each group has processed and committed.
class OffsetWitness {
public:
    using GroupPartition = std::pair<GroupId, TopicPartition>;

    struct Commit {
        Offset offset = 0;
        Instant sentAt;
        Instant ackedAt = kNever;
    };

    struct Progress {
        /// All commits, acknowledged or not, in the order in which they were sent.
        std::vector<Commit> commits;
        /// The processed records by offset and leader epoch, as one offset can hold different records under
        /// different leaders.
        std::map<std::pair<Offset, LeaderEpoch>, Record> processed;
        /// How many records were processed, counting each repeat.
        std::int64_t timesProcessed = 0;
        Offset highestAckedCommit = 0;
        /// The highest offset that auto.offset.reset has sent the group to.
        Offset highestReset = 0;
        /// The highest offset that the administrator has sent the group to.
        Offset highestAdminReset = 0;
        /// The offset after the last poison record that the application has chosen to skip.
        Offset pastPoison = 0;

        /// The group has committed, processed or skipped up to here.
        Offset passed() const;
        bool hasProcessed(Offset offset, const Record& record) const;
    };

    void onRequest(Instant now, const Request& request);
    void onAnswer(Instant now, const ReplyTo& request, const OffsetCommitResponse& response);
    void onAnswer(const GroupId& group, const ListOffsetsResponse& response);
    void onProcessed(const GroupId& group, const RecordRun& run);
    void onPoisonSkipped(const GroupId& group, PartitionOffset poison);
    /// Notes a commit by which the administrator resets a group's offsets.
    void onReset(const OffsetCommitRequest& commit);

    /// The progress in every partition that a group has processed, committed or looked up an offset for.
    const std::map<GroupPartition, Progress>& progress() const { return progress_; }
    bool wasReset(const GroupId& group) const { return resetGroups_.contains(group); }

private:
    struct SentCommit {
        GroupPartition place;
        std::size_t index = 0;
    };

    std::map<std::tuple<NodeId, Incarnation, CorrelationId>, std::vector<SentCommit>> sentCommits_;
    std::map<GroupPartition, Progress> progress_;
    std::set<GroupId> resetGroups_;
};

} // namespace lab::test
