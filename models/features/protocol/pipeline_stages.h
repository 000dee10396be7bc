#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// One step of a record's way through a consumer.
struct PipelineStage {
    QString title;
    /// How it stands now, in a few words and then in a few more.
    QString figure;
    QString detail;
    /// What bounds it, with the value that this consumer has.
    QString setting;
    QString value;
    bool isBusy = false;
};

class PipelineStages {
    Q_DECLARE_TR_FUNCTIONS(PipelineStages)

public:
    /// The snapshot has a pipeline.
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
