#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each span of records that a group has in the same state, exactly as of the snapshot's moment.
QByteArray flowCsv(const Snapshot& snapshot, std::span<const GroupView> groups);

} // namespace lab
