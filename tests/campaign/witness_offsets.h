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
        /// Acknowledged or not, in the order sent.
        std::vector<Commit> commits;
        /// An offset can stand for different records under different leaders.
        std::map<std::pair<Offset, LeaderEpoch>, Record> processed;
        /// Repeats included.
        std::int64_t timesProcessed = 0;
        Offset highestAckedCommit = 0;
        /// The highest offset that auto.offset.reset has sent the group to.
        Offset highestReset = 0;
        /// The highest offset that the administrator has sent the group to.
        Offset highestAdminReset = 0;

        /// The group has committed or processed up to here.
        Offset passed() const;
        bool hasProcessed(Offset offset, const Record& record) const;
    };

    void onRequest(Instant now, const Request& request);
    void onAnswer(Instant now, const ReplyTo& request, const OffsetCommitResponse& response);
    void onAnswer(const GroupId& group, const ListOffsetsResponse& response);
    void onProcessed(const GroupId& group, const RecordRun& run);
    /// The administrator has sent this commit.
    void onReset(const OffsetCommitRequest& commit);

    /// Of every partition that a group has processed, committed or looked up.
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
