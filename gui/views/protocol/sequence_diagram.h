#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws a trace: a vertical lifeline for each node, and a row for each message, incident or fold. A fold is
/// one row that sums up many routine messages, such as heartbeats.
class SequenceDiagram {
    Q_DECLARE_TR_FUNCTIONS(SequenceDiagram)

public:
    static constexpr qreal kHeadHeight = 34;
    static constexpr qreal kRowHeight = 27;

    SequenceDiagram(const Snapshot& snapshot, const Trace& trace, qreal width)
        : snapshot_(snapshot), trace_(trace), width_(width) {}

    /// Draws the rows from `first` on, as many as `height` has room for.
    void paint(Canvas& canvas, std::size_t first, qreal height,
               std::optional<std::size_t> selected = std::nullopt) const;
    static std::size_t rowsIn(qreal height) {
        return static_cast<std::size_t>(std::max(0.0, (height - kHeadHeight + 0.5) / kRowHeight));
    }

    /// Returns a text such as "30 heartbeats, 212 fetches".
    static QString describeFold(const TraceRow& fold);

private:
    qreal x(NodeId node) const;
    qreal pitch() const;
    QColor colorOf(NodeId node) const;
    QString nameOf(NodeId node) const;
    void paintLifeline(Canvas& canvas, NodeId node, qreal bottom) const;
    void paintMessage(Canvas& canvas, const QRectF& row, const Delivery& message) const;
    void paintIncident(Canvas& canvas, const QRectF& row, const Event& incident) const;
    static void paintFold(Canvas& canvas, const QRectF& row, const TraceRow& fold);

    const Snapshot& snapshot_;
    const Trace& trace_;
    qreal width_;
};

} // namespace lab
