#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each replica.
QByteArray replicasCsv(const Snapshot& snapshot);

} // namespace lab
