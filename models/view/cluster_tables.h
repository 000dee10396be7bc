#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

// The numbers behind the charts of brokers and logs, as CSV.

QByteArray replicasCsv(const Snapshot& snapshot);
QByteArray failoverCsv(const Snapshot& snapshot);
QByteArray logCsv(const Snapshot& snapshot);
QByteArray dataPathCsv(const Snapshot& snapshot);
QByteArray throughputCsv(const Snapshot& snapshot);

} // namespace lab
