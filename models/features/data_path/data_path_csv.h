#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// One row with the bytes that the brokers have appended and sent.
QByteArray dataPathCsv(const Snapshot& snapshot);

} // namespace lab
