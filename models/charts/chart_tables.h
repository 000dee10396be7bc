#pragma once

#include "models/charts/comparison.h"
#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

// The numbers behind each chart, as CSV. Column names are for scripts, and never translated.

namespace lab {

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray lagCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray comparisonCsv(const Names& names, std::span<const GroupComparison> groups);

} // namespace lab
