#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

namespace lab {

/// A row for each partition of each group, with its commit, position and lag.
QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups);

} // namespace lab
