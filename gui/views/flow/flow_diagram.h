#pragma once

#include "gui/views/flow/flow_layout.h"

#include <QCoreApplication>

namespace lab {

/// Draws records on their way from producers through partitions to consumers, and commits on theirs to
/// __consumer_offsets. The rows, the bands and the messages each have a class of their own.
class FlowDiagram {
    Q_DECLARE_TR_FUNCTIONS(FlowDiagram)

public:
    /// `followed` is the record that is marked wherever it is.
    FlowDiagram(const GroupFocus& focus, bool hasMotion, FlowLayout::Room room,
                std::optional<RecordAddress> followed);

    void paint(Canvas& canvas) const;
    /// Empty if there is nothing at that point.
    QString toolTipAt(QPointF point) const;
    std::optional<RecordAddress> recordAt(QPointF point) const;
    const ConsumerView* consumerAt(QPointF point) const;
    const ProducerView* producerAt(QPointF point) const;

    const FlowPicture& picture() const { return picture_; }
    const FlowLayout& layout() const { return layout_; }
    qreal height() const { return layout_.legend.bottom(); }

private:
    void paintHeader(Canvas& canvas) const;
    void paintHeadline(Canvas& canvas) const;
    void paintWires(Canvas& canvas) const;
    void paintWiresToOwners(Canvas& canvas, std::size_t row, const PartitionReading& reading) const;
    void paintWiresOfOutput(Canvas& canvas, std::size_t row) const;
    void paintProducer(Canvas& canvas, std::size_t index) const;
    void paintConsumer(Canvas& canvas, std::size_t index) const;
    void paintLegend(Canvas& canvas) const;
    void paintTransactionsLegend(Canvas& canvas) const;
    /// The usual states of the groups in the picture, and any other that a record on view has.
    std::vector<RecordState> statesInLegend() const;
    bool showsState(RecordState state) const;

    /// It keeps alive what the picture points into.
    SharedSnapshot snapshot_;
    FlowPicture picture_;
    FlowLayout layout_;
    std::optional<RecordAddress> followed_;
};

} // namespace lab
