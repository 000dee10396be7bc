#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

namespace lab {

/// A row for each span in which a partition had the same readers, or none. Each reader has a row of its own.
QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
/// A row for each sample of each group's lag.
QByteArray lagCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
/// A row for each failure, with the times of its phases.
QByteArray failoverCsv(const Snapshot& snapshot);

} // namespace lab
