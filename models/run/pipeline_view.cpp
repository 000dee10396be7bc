#include "models/run/pipeline_view.h"

#include "broker/sim/world/world.h"

namespace lab {

std::optional<PipelineView> viewPipeline(const World& world, NodeId node) {
    const ClientProcess* client = world.findClient(node);
    const ConsumerApp* program = client != nullptr ? client->consumer() : nullptr;
    if (program == nullptr) {
        return std::nullopt;
    }
    PipelineView view{.phase = program->phase(),
                      .lastBatch = program->lastBatch(),
                      .received = world.traffic().clients[indexOf(node)]};
    if (const KafkaConsumer* consumer = program->kafkaConsumer()) {
        const Fetcher& fetcher = consumer->fetcher();
        view.fetches = fetcher.inFlight(consumer->core().network);
        view.completedFetches = fetcher.buffer().size();
        view.bufferedRecords = fetcher.buffer().recordCount();
        view.nextAutoCommit = consumer->committer().nextAutoCommit();
        return view;
    }
    const ShareFetcher& fetcher = program->shareConsumer()->fetcher();
    std::set<TopicPartition> partitions;
    for (const RecordRun& run : fetcher.buffer()) {
        partitions.insert(run.partition);
        view.bufferedRecords += std::ssize(run.records());
    }
    view.fetches = fetcher.inFlight();
    view.completedFetches = partitions.size();
    return view;
}

} // namespace lab
