#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each record in the watched log.
QByteArray logCsv(const Snapshot& snapshot);

} // namespace lab
