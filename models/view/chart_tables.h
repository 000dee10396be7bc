#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

// The numbers behind each chart, as CSV. Column names are for scripts, and never translated.

namespace lab {

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray lagCsv(const Snapshot& snapshot, std::span<const GroupView> groups);
QByteArray traceCsv(const Trace& trace, const Names& names);
QByteArray pipelineCsv(const Snapshot& snapshot);

} // namespace lab
