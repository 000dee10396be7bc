#pragma once

#include "models/features/log/log_page.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Explains the watched log of a snapshot, which must have one.
class LogStory {
    Q_DECLARE_TR_FUNCTIONS(LogStory)

public:
    explicit LogStory(const Snapshot& snapshot);

    /// "HW 312 · LEO 312 · 312 records · 45.0 KiB"
    QString summary() const;
    /// "active", "partly expired"
    QString stateOf(std::size_t segment) const;
    /// What retention or compaction is doing with the log, and why.
    QString cleanup() const;
    /// The cursor's step of the lookup, or why its offset cannot be looked up.
    QString lookup(const LogPage& page, const LogCursor& cursor) const;

private:
    /// Empty if nothing has expired.
    QString expiry() const;
    QString compaction() const;
    QString rolling() const;
    static QString indexStep(const LogPage& page, Offset wanted, const TopicConfig& config);
    static QString scanStep(const LogPage& page, Offset wanted);

    Instant now_;
    const LogView& view_;
    const PartitionLog& log_;
    const TopicConfig& config_;
    const StorageConfig& storage_;
};

} // namespace lab
