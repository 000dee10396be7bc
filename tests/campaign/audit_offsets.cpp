#include "tests/campaign/audit.h"
#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

namespace {

bool commitsAfterProcessing(const GroupSpec& group, const KafkaVersion& kafka) {
    return std::ranges::all_of(group.consumers, [&](const ConsumerSpec& consumer) {
        const ConsumerConfig config = withGroupDefaults(consumer, group).configUnder(kafka);
        return config.autoCommit || consumer.commit != CommitMode::BeforeProcessing ||
               consumer.producerConfig.contains(kTransactionalIdKey);
    });
}

} // namespace

bool Audit::readsFromEarliest(const GroupSpec& group) const {
    return std::ranges::none_of(group.consumers, [&](const ConsumerSpec& consumer) {
        return withGroupDefaults(consumer, group).configUnder(*world_.cluster().kafka).offsetReset ==
               OffsetReset(LogEnd::Latest);
    });
}

void Audit::checkOffsets() const {
    for (const auto& [place, progress] : witness_.offsets().progress()) {
        if (!std::ranges::find(scenario_.setup.groups, place.first, &GroupSpec::id)->isShare) {
            checkCommit(place.first, place.second, progress);
            checkSkips(place.first, place.second, progress);
        }
    }
}

/// The coordinator must have the latest acknowledged commit, or one that may have been written after it. A
/// commit that was acknowledged before the latest was sent is too old.
void Audit::checkCommit(const GroupId& id, TopicPartition partition, const Progress& progress) const {
    using Commit = OffsetWitness::Commit;
    const TopicPartition offsetsPartition = world_.metadata().offsetsPartitionOf(id);
    const auto latest = std::find_if(progress.commits.rbegin(), progress.commits.rend(),
                                     [](const Commit& commit) { return commit.ackedAt != kNever; });
    if (latest == progress.commits.rend() || currentLeaderReplica(offsetsPartition) == nullptr ||
        !keepsCommittedRecords(offsetsPartition)) {
        return;
    }
    const CoordinatedGroup* group = world_.group(id);
    const std::optional<Offset> stored =
        group != nullptr ? group->offsets.committed(partition) : std::nullopt;
    const bool isRecent = std::ranges::any_of(progress.commits, [&](const Commit& commit) {
        return commit.offset == stored && commit.ackedAt >= latest->sentAt;
    });
    judge_.require(Invariant::AckedCommitSurvives, isRecent,
                   "group {} committed {} for {}, and its coordinator has {}", id.value, latest->offset,
                   nameOf(partition), stored.value_or(-1));
}

void Audit::checkSkips(const GroupId& id, TopicPartition partition, const Progress& progress) const {
    const Replica* leader = currentLeaderReplica(partition);
    const GroupSpec& spec = *std::ranges::find(scenario_.setup.groups, id, &GroupSpec::id);
    if (leader == nullptr || !keepsCommittedRecords(partition) || !readsFromEarliest(spec) ||
        !commitsAfterProcessing(spec, *world_.cluster().kafka)) {
        return;
    }
    const CoordinatedGroup* group = world_.group(id);
    const Offset stored = group != nullptr ? group->offsets.committed(partition).value_or(0) : 0;
    const PartitionLog& log = leader->log();
    const LogOutcomes outcomes(log);
    const bool isCompacted = world_.metadata().configOf(partition.topic).isCompacted;
    // An earlier leader may have deleted or compacted away records that the current leader still has.
    const Offset expired =
        mayExpire(partition.topic) ? std::max(log.startOffset(), progress.highestReset) : 0;
    const Offset first = std::max(expired, progress.highestAdminReset);
    for (Offset offset = first; offset < std::max(stored, progress.passed()); ++offset) {
        const std::optional<Record> record = log.recordAt(offset);
        const bool isAccountedFor = !record ? isCompacted && offset < log.endOffset()
                                            : progress.hasProcessed(offset, *record) ||
                                                  record->payload->isPoison || outcomes.isHidden(offset) ||
                                                  (isCompacted && isSuperseded(log, *record, offset));
        judge_.require(Invariant::NothingSkipped, isAccountedFor, "group {} has skipped offset {} of {}",
                       id.value, offset, nameOf(partition));
    }
}

} // namespace lab::test
