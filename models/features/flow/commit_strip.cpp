#include "models/features/flow/commit_strip.h"

#include "broker/kafka/coordinator/group/common/offsets_records.h"

#include <ranges>

namespace lab {

namespace {

/// A commit that is further back than this is not worth the time that each frame would take to find it.
constexpr std::int64_t kMostRecordsScanned = 600;
/// So many cells are kept for the newest records, even if commits that still count have to give way.
constexpr std::size_t kNewestCells = 3;

bool isOnItsWay(const CommitStrip::Cell& cell, TopicPartition partition, const GroupView& group,
                const Transits& transits) {
    return std::ranges::any_of(transits.groups, [&](const GroupTransit& transit) {
        return transit.kind == GroupTransit::Kind::Commit && cell.offset >= transit.offsetsLogEnd &&
               group.indexOfConsumer(transit.consumer) &&
               std::ranges::count(transit.entries, partition, &GroupTransit::Entry::partition) > 0;
    });
}

std::optional<ConsumerIndex> readerAt(const GroupView& group, TopicPartition partition, Instant time) {
    const auto lane = group.history.lanes.find(partition);
    if (lane == group.history.lanes.end()) {
        return std::nullopt;
    }
    const auto after = std::ranges::lower_bound(lane->second, time, {}, &ReaderSpan::from);
    return after != lane->second.begin() ? std::prev(after)->reader : std::nullopt;
}

/// Reads a group's records from the end of the log backwards.
class CommitScan {
public:
    CommitScan(const Snapshot& snapshot, const GroupView& group, const Transits& transits)
        : snapshot_(snapshot),
          group_(group),
          transits_(transits),
          commits_(std::ranges::count_if(
              group.partitions, [](const PartitionView& view) { return view.committed.has_value(); })) {}

    void add(Offset offset, const Record& record, TransactionStatus transaction) {
        ++scanned_;
        const std::string keyBytes = record.key().value_or("");
        const OffsetsKey key = decodeOffsetsKey(keyBytes);
        if (key.group != group_.id) {
            return;
        }
        CommitStrip::Cell cell{
            .offset = offset, .record = record, .partition = key.partition, .transaction = transaction};
        if (const auto partition = key.partition ? snapshot_.names->find(*key.partition) : std::nullopt) {
            if (isOnItsWay(cell, *partition, group_, transits_)) {
                ++notLanded;
                return;
            }
            cell.reader = readerAt(group_, *partition, record.timestamp);
        }
        if (key.partition && !record.isTombstone()) {
            cell.committed = decodeOffsetCommit(*record.value()).offset;
        }
        if (transaction != TransactionStatus::Open) {
            cell.isSuperseded =
                transaction == TransactionStatus::Aborted || !laterKeys_.insert(keyBytes).second;
            commitsFound_ += cell.committed && !cell.isSuperseded ? 1 : 0;
        }
        newestFirst.push_back(std::move(cell));
    }

    bool hasEnoughFor(std::size_t count) const {
        return scanned_ >= kMostRecordsScanned ||
               (commitsFound_ >= std::min(commits_, count) && newestFirst.size() >= count);
    }

    std::vector<CommitStrip::Cell> newestFirst;
    std::int64_t notLanded = 0;

private:
    const Snapshot& snapshot_;
    const GroupView& group_;
    const Transits& transits_;
    /// How many partitions have a commit, and how many of those commits have been read.
    std::size_t commits_;
    std::size_t commitsFound_ = 0;
    std::int64_t scanned_ = 0;
    std::set<std::string> laterKeys_;
};

} // namespace

CommitStrip CommitStrip::of(const Snapshot& snapshot, const GroupView& group, const Transits& transits,
                            std::size_t count) {
    CommitScan scan(snapshot, group, transits);
    group.offsetsLog.scanBackwards([&](const StoredBatch& stored) {
        if (stored.batch->isControl()) {
            return true;
        }
        for (const Record& record : std::views::reverse(stored.batch->records())) {
            if (scan.hasEnoughFor(count)) {
                return false;
            }
            scan.add(stored.offsetOf(record), record, group.offsetsLog.transactions().statusOf(stored));
        }
        return true;
    });

    std::vector<Cell>& cells = scan.newestFirst;
    const auto newest = static_cast<std::ptrdiff_t>(std::min(kNewestCells, cells.size()));
    std::stable_partition(cells.begin() + newest, cells.end(),
                          [](const Cell& cell) { return cell.committed && !cell.isSuperseded; });
    cells.resize(std::min(cells.size(), count));
    std::ranges::sort(cells, {}, &Cell::offset);
    const std::int64_t others = group.offsetsLog.recordCount() - scan.notLanded - std::ssize(cells);
    return {std::move(cells), others};
}

} // namespace lab
