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

        /// The group has committed or processed up to here.
        Offset passed() const;
        bool hasProcessed(Offset offset, const Record& record) const;
    };

    /// What an administrator's resets of a group's offsets may have done.
    struct Reset {
        /// Of the latest.
        Instant at;
        /// A reset other than to the earliest offset may skip anything below these.
        std::map<TopicPartition, Offset> logEnds;
    };

    void onRequest(Instant now, const Request& request);
    void onAnswer(Instant now, const ReplyTo& request, const OffsetCommitResponse& response);
    void onAnswer(const GroupId& group, const ListOffsetsResponse& response);
    void onProcessed(const GroupId& group, const RecordRun& run);
    Reset& resetOf(const GroupId& group) { return resets_[group]; }

    /// Of every partition that a group has processed, committed or looked up.
    const std::map<GroupPartition, Progress>& progress() const { return progress_; }
    /// Null if the group's offsets were never reset.
    const Reset* findReset(const GroupId& group) const;
    /// The offset below which a reset may have skipped records.
    Offset resetLimit(const GroupId& group, TopicPartition partition) const;

private:
    struct SentCommit {
        GroupPartition place;
        std::size_t index = 0;
    };

    std::map<std::tuple<NodeId, Incarnation, CorrelationId>, std::vector<SentCommit>> sentCommits_;
    std::map<GroupPartition, Progress> progress_;
    std::map<GroupId, Reset> resets_;
};

} // namespace lab::test
