#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each transaction of the run, id by id. One that is still open has no end.
QByteArray transactionsCsv(const Snapshot& snapshot);

} // namespace lab
