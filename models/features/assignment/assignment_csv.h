#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

#include <span>

namespace lab {

/// A row for each partition of each group, with its owner. In a share group, a row for each of its members.
QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups);

} // namespace lab
