#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the watched producer of a snapshot: its stages, the batches of each partition, and its latest
/// requests.
class ProducerDiagram {
    Q_DECLARE_TR_FUNCTIONS(ProducerDiagram)

public:
    /// The snapshot must have a producer's pipeline.
    explicit ProducerDiagram(const Snapshot& snapshot)
        : snapshot_(snapshot), pipeline_(*snapshot.producerPipeline) {}

    /// For a snapshot without a producer's pipeline.
    static QString whyEmpty(const Snapshot& snapshot);

    /// The least has room for each partition's batches, and the usual for several requests too.
    qreal leastHeight() const;
    qreal usualHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

private:
    void paintQueues(Canvas& canvas, const QRectF& area) const;
    void paintBatches(Canvas& canvas, QRectF area, const ProducerPipeline::Queue& queue) const;
    static void paintBatch(Canvas& canvas, const QRectF& box, const BatchView& batch);
    static QStringList labelsOf(const BatchView& batch);
    void paintRequests(Canvas& canvas, const QRectF& area) const;

    const Snapshot& snapshot_;
    const ProducerPipeline& pipeline_;
};

} // namespace lab
