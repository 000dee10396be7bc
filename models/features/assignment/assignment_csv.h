#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

namespace lab {

/// A row for each partition of each group, with its owner.
QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups);

} // namespace lab
