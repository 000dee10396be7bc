#pragma once

#include "models/features/protocol/pipeline_stages.h"

namespace lab {

/// The steps of a record's way through the watched producer.
class ProducerStages {
    Q_DECLARE_TR_FUNCTIONS(ProducerStages)

public:
    /// The snapshot must have a producer's pipeline.
    static std::vector<PipelineStage> of(const Snapshot& snapshot);

    /// "12..14", or a dash for a batch of a producer that is not idempotent.
    static QString sequencesOf(const RecordBatch& batch);
    /// What has come back for one batch of the request: "offset 40", an error, or that nothing has.
    static QString answerTo(const ProduceExchange& request, TopicPartition partition);

private:
    explicit ProducerStages(const Snapshot& snapshot)
        : now_(snapshot.now), pipeline_(*snapshot.producerPipeline), config_(pipeline_.config) {}

    PipelineStage send() const;
    PipelineStage interceptors() const;
    PipelineStage serialising() const;
    PipelineStage partitioner() const;
    PipelineStage batches() const;
    PipelineStage sender() const;
    PipelineStage inFlight() const;
    PipelineStage answer() const;

    Instant now_;
    const ProducerPipeline& pipeline_;
    const ProducerConfig& config_;
};

} // namespace lab
