#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Says why a producer's records go where they go, and what holds them up.
class ProducerNarration {
    Q_DECLARE_TR_FUNCTIONS(ProducerNarration)

public:
    /// Why one partition gets most of a topic's records. It tells only of the topics that `group` reads,
    /// unless that is null. Empty if no producer has such an effect.
    static QString skew(const Snapshot& snapshot, const GroupView* group);

    /// What holds up the watched producer, or else how it placed its last record. The snapshot must have a
    /// producer's pipeline.
    static QString ofWatched(const Snapshot& snapshot);

private:
    static QString skewOf(const Snapshot& snapshot, const ProducerSpec& producer,
                          const ProducerConfig& config, bool hasOneReader);
    static QString holdUp(const Snapshot& snapshot, const ProducerPipeline& pipeline);
    static QString arithmetic(const Snapshot& snapshot, const ProducerPipeline& pipeline);
};

} // namespace lab
