#include "tests/campaign/witness_offsets.h"

#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

Offset OffsetWitness::Progress::passed() const {
    return std::max(
        {highestAckedCommit, pastPoison, processed.empty() ? 0 : processed.rbegin()->first.first + 1});
}

bool OffsetWitness::Progress::hasProcessed(Offset offset, const Record& record) const {
    return std::any_of(processed.lower_bound({offset, kNoEpoch}),
                       processed.lower_bound({offset + 1, kNoEpoch}),
                       [&](const auto& entry) { return isSameRecord(entry.second, record); });
}

void OffsetWitness::onRequest(Instant now, const Request& request) {
    // Offsets in a transaction are never acknowledged as committed, and may take effect at any later time.
    const auto* pending = request.as<TxnOffsetCommitRequest>();
    const auto* commit = pending != nullptr ? &pending->commit : request.as<OffsetCommitRequest>();
    if (commit == nullptr) {
        return;
    }
    const ReplyTo& sender = request.replyTo;
    // A request without offsets is answered too.
    std::vector<SentCommit>& sent = sentCommits_[{sender.node, sender.incarnation, sender.correlation}];
    for (const PartitionOffset& position : commit->offsets) {
        const GroupPartition place{commit->identity.group, position.partition};
        std::vector<Commit>& commits = progress_[place].commits;
        sent.push_back({place, commits.size()});
        commits.push_back({position.offset, now});
    }
}

void OffsetWitness::onAnswer(Instant now, const ReplyTo& request, const OffsetCommitResponse& response) {
    const auto sent = sentCommits_.extract({request.node, request.incarnation, request.correlation});
    if (response.error != ErrorCode::None) {
        return;
    }
    for (const auto& [place, index] : sent.mapped()) {
        Progress& progress = progress_.at(place);
        progress.commits[index].ackedAt = now;
        progress.highestAckedCommit = std::max(progress.highestAckedCommit, progress.commits[index].offset);
    }
}

void OffsetWitness::onAnswer(const GroupId& group, const ListOffsetsResponse& response) {
    for (const PartitionOffset& start : response.offsets) {
        Offset& highest = progress_[{group, start.partition}].highestReset;
        highest = std::max(highest, start.offset);
    }
}

void OffsetWitness::onProcessed(const GroupId& group, const RecordRun& run) {
    Progress& progress = progress_[{group, run.partition}];
    for (const Record& record : run.records()) {
        progress.processed.try_emplace({run.source.offsetOf(record), run.source.leaderEpoch}, record);
        ++progress.timesProcessed;
    }
}

void OffsetWitness::onPoisonSkipped(const GroupId& group, PartitionOffset poison) {
    Offset& past = progress_[{group, poison.partition}].pastPoison;
    past = std::max(past, poison.offset + 1);
}

void OffsetWitness::onReset(const OffsetCommitRequest& commit) {
    resetGroups_.insert(commit.identity.group);
    for (const PartitionOffset& position : commit.offsets) {
        Offset& highest = progress_[{commit.identity.group, position.partition}].highestAdminReset;
        highest = std::max(highest, position.offset);
    }
}

} // namespace lab::test
