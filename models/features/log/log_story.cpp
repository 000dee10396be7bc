#include "models/features/log/log_story.h"

#include "broker/kafka/storage/compaction.h"
#include "broker/kafka/storage/retention.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

LogStory::LogStory(const Snapshot& snapshot)
    : now_(snapshot.now),
      view_(*snapshot.log),
      log_(view_.log),
      config_(snapshot.metadata.configOf(view_.partition.topic)),
      storage_(snapshot.cluster.config->storage) {}

QString LogStory::summary() const {
    QStringList facts{filled(tr("HW %1"), view_.highWatermark), filled(tr("LEO %1"), log_.endOffset()),
                      Words::records(log_.recordCount()), Words::bytes(log_.sizeInBytes())};
    if (!log_.transactions().empty()) {
        facts.prepend(filled(tr("LSO %1"), log_.lastStableOffset(view_.highWatermark)));
    }
    return Captions::joined(facts);
}

QString LogStory::stateOf(std::size_t segment) const {
    const Segment& own = log_.segment(segment);
    const std::optional<Offset> unexpired = firstUnexpired(own, config_, now_);
    if (!own.empty() && !unexpired) {
        return tr("expired");
    }
    if (segment < findExpired(log_, config_, view_.highWatermark, now_).bySize) {
        return tr("over the size limit");
    }
    if (segment + 1 == log_.segmentCount()) {
        return tr("active");
    }
    if (unexpired && unexpired > own.batches()[0].baseOffset) {
        return tr("partly expired");
    }
    if (config_.isCompacted) {
        return own.baseOffset() < log_.firstDirtyOffset() ? tr("compacted") : tr("dirty");
    }
    return tr("closed");
}

QString LogStory::cleanup() const {
    if (QString text = expiry(); !text.isEmpty()) {
        return text;
    }
    if (config_.isCompacted) {
        return compaction();
    }
    QString rule = tr("Nothing is ever deleted (retention.ms is -1).");
    if (config_.retentionBytes) {
        rule = filled(tr("The oldest segment is deleted once %1 would remain without it (retention.bytes)."),
                      Words::bytes(*config_.retentionBytes));
    } else if (config_.retention) {
        rule = filled(tr("A segment is deleted once its newest record is older than %1 (retention.ms)."),
                      *config_.retention);
    }
    return Words::sentences(rolling(), rule);
}

QString LogStory::lookup(const LogPage& page, const LogCursor& cursor) const {
    const Offset wanted = *cursor.wanted;
    if (wanted < log_.startOffset()) {
        return filled(tr("Offset %1 has been deleted, and the log starts at %2. A consumer that asks for it "
                         "gets OFFSET_OUT_OF_RANGE, and goes where auto.offset.reset says."),
                      wanted, log_.startOffset());
    }
    if (!page.lookup()) {
        return filled(tr("Offset %1 has not been written yet. The next record will get offset %2."), wanted,
                      log_.endOffset());
    }
    switch (cursor.step) {
    case LookupStep::Segment:
        return filled(tr("Step 1 of 3, the segment. Files are named after their base offsets, and the last "
                         "name at or below %1 is %2."),
                      wanted, page.segment().baseOffset());
    case LookupStep::IndexEntry:
        return indexStep(page, wanted, config_);
    case LookupStep::Scan:
        break;
    }
    return scanStep(page, wanted);
}

QString LogStory::expiry() const {
    if (const ExpiredSegments due = findExpired(log_, config_, view_.highWatermark, now_); due.count() > 0) {
        return filled(tr("The broker will delete %1 (%2) at its next check. That comes every %3 "
                         "(log.retention.check.interval.ms)."),
                      Words::segments(static_cast<std::int64_t>(due.count())),
                      due.bySize > due.byTime ? "retention.bytes" : "retention.ms",
                      storage_.retentionCheckInterval);
    }
    const Segment& oldest = log_.segment(0);
    const std::optional<Offset> unexpired = firstUnexpired(oldest, config_, now_);
    if (oldest.empty() || unexpired == oldest.batches()[0].baseOffset) {
        return {};
    }
    if (!unexpired) {
        return filled(tr("Segment %1 has expired, but stays until the high watermark has passed its end."),
                      oldest.baseOffset());
    }
    return filled(tr("In segment %1, the records before offset %2 are older than %3 (retention.ms). But only "
                     "whole segments are deleted, so it stays until its newest record expires, at %4."),
                  oldest.baseOffset(), *unexpired, *config_.retention,
                  oldest.maxTimestamp() + *config_.retention);
}

QString LogStory::compaction() const {
    if (!storage_.hasCleaner) {
        return tr("The log would be compacted, but there is no cleaner (log.cleaner.enable).");
    }
    if (log_.segmentCount() == 1) {
        return Words::sentences(
            tr("Compaction keeps each key's last record, but never touches the active segment."), rolling());
    }
    const LogToClean survey = surveyForCompaction(log_, config_, view_.highWatermark, now_);
    const QString dirt =
        filled(tr("%1% of what the cleaner may touch is dirty, which means new since its last pass."),
               qRound(survey.dirtyRatio * 100));
    if (survey.isDue) {
        return Words::sentences(dirt, filled(tr("Within %1 (log.cleaner.backoff.ms) it will keep only each "
                                                "key's last record there, at its old offset."),
                                             storage_.cleanerInterval));
    }
    return Words::sentences(dirt, filled(tr("It waits for more than %1% (min.cleanable.dirty.ratio), and "
                                            "then keeps only each key's last record, at its old offset."),
                                         qRound(config_.minDirtyRatio * 100)));
}

QString LogStory::rolling() const {
    return filled(tr("A new segment starts at %1 (segment.bytes) or after %2 (segment.ms)."),
                  Words::bytes(config_.segmentBytes), config_.segmentAge);
}

QString LogStory::indexStep(const LogPage& page, Offset wanted, const TopicConfig& config) {
    const OffsetLookup& lookup = *page.lookup();
    const QString sparse = filled(
        tr("Step 2 of 3, the index. It is sparse, with an entry for about every %1 (index.interval.bytes)."),
        Words::bytes(config.indexIntervalBytes));
    if (!lookup.entry) {
        return Words::sentences(
            sparse, filled(tr("None is at or below %1, so the scan starts at position 0."), wanted));
    }
    const SegmentIndex::OffsetEntry& entry = page.index().offsets[*lookup.entry];
    return Words::sentences(
        sparse, filled(tr("A binary search finds the last at or below %1: offset %2, at position %3."),
                       wanted, entry.offset, entry.position));
}

QString LogStory::scanStep(const LogPage& page, Offset wanted) {
    const Segment& segment = page.segment();
    const std::optional<Offset> found = page.found();
    if (!found) {
        return filled(tr("Step 3 of 3, the scan. Compaction has removed offset %1 and the rest of its "
                         "segment, so a reader goes on in the next."),
                      wanted);
    }
    const std::int64_t start = segment.batches()[page.lookup()->firstScanned].position;
    const std::int64_t end = segment.positionOf(*found);
    const QString scan = filled(tr("Step 3 of 3, the scan. From position %1 the broker skips from batch to "
                                   "batch, over %2 of the segment's %3, to position %4."),
                                start, Words::bytes(end - start), Words::bytes(segment.sizeInBytes()), end);
    return Words::sentences(
        scan, found == wanted
                  ? filled(tr("That batch holds offset %1."), wanted)
                  : filled(tr("Compaction has removed offset %1, so a reader gets %2."), wanted, *found));
}

} // namespace lab
