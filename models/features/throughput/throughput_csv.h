#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each running total at each sampled moment.
QByteArray throughputCsv(const Snapshot& snapshot);

} // namespace lab
