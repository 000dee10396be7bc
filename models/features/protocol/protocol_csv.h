#pragma once

#include "models/features/protocol/pipeline_stages.h"
#include "models/run/snapshot.h"

#include <QByteArray>

namespace lab {

/// A row for each request and each response.
QByteArray traceCsv(const Trace& trace, const Names& names);
/// A row for each stage of a pipeline.
QByteArray stagesCsv(const std::vector<PipelineStage>& stages);

} // namespace lab
