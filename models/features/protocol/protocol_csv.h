#pragma once

#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each request and each response.
QByteArray traceCsv(const Trace& trace, const Names& names);
/// A row for each stage of the watched consumer's fetch pipeline.
QByteArray pipelineCsv(const Snapshot& snapshot);

} // namespace lab
