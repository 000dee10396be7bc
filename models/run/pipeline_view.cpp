#include "models/run/pipeline_view.h"

#include "broker/sim/world/world.h"

namespace lab {

std::optional<PipelineView> viewPipeline(const World& world, NodeId node) {
    const ConsumerApp* program = node >= world.cluster().firstClient() && !world.cluster().isReal(node)
                                     ? world.client(node).consumer()
                                     : nullptr;
    if (program == nullptr) {
        return std::nullopt;
    }
    const Fetcher& fetcher = program->consumer().fetcher();
    return PipelineView{
        .phase = program->phase(),
        .fetches = fetcher.inFlight(program->consumer().core().network),
        .completedFetches = fetcher.buffer().size(),
        .bufferedRecords = fetcher.buffer().recordCount(),
        .lastBatch = program->lastBatch(),
        .received = world.traffic().clients[indexOf(node)],
        .nextAutoCommit = program->consumer().committer().nextAutoCommit(),
    };
}

} // namespace lab
