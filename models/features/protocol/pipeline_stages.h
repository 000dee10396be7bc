#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// One step of a record's way through a consumer.
struct PipelineStage {
    QString title;
    /// The stage's present state: a short figure, and a few words of detail.
    QString figure;
    QString detail;
    /// The setting that governs the stage, and this consumer's value for it.
    QString setting;
    QString value;
    bool isBusy = false;
};

class PipelineStages {
    Q_DECLARE_TR_FUNCTIONS(PipelineStages)

public:
    /// The snapshot must have a pipeline.
    static std::vector<PipelineStage> of(const Snapshot& snapshot);

private:
    explicit PipelineStages(const Snapshot& snapshot);

    PipelineStage request() const;
    PipelineStage wait() const;
    PipelineStage queue() const;
    PipelineStage batch() const;
    PipelineStage deserialising() const;
    PipelineStage interceptors() const;
    PipelineStage processing() const;
    PipelineStage commit() const;

    const Snapshot& snapshot_;
    const PipelineView& pipeline_;
    const ConsumerView& consumer_;
    const ConsumerConfig& config_;
};

} // namespace lab
