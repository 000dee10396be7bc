#include "gui/views/protocol/sequence_view.h"

#include "gui/theme/theme.h"
#include "gui/views/protocol/sequence_diagram.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace lab {

SequenceView::SequenceView() {
    setAccessibleName(tr("Sequence diagram"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void SequenceView::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    updateRange();
    viewport()->update();
}

void SequenceView::highlight(const QStringList& names) {
    highlights_ = names;
    viewport()->update();
}

void SequenceView::paintEvent(QPaintEvent* /*event*/) {
    if (!snapshot_ || !snapshot_->trace) {
        return;
    }
    QPainter painter(viewport());
    painter.scale(theme::enlargement(), theme::enlargement());
    Canvas canvas(painter, highlights_);
    SequenceDiagram(*snapshot_, *snapshot_->trace, room().width())
        .paint(canvas, verticalScrollBar()->value(), room().height(), selectedIndex());
    canvas.paintHighlights();
    if (rowCount() == 0) {
        const QRectF middle(0, room().height() / 2.0, room().width(), 30);
        canvas.box(middle, theme::paper());
        canvas.text(middle,
                    tr("These nodes send each other nothing in the timeline's span, up to the playhead."),
                    {.size = 16, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
}

void SequenceView::resizeEvent(QResizeEvent* /*event*/) {
    updateRange();
}

void SequenceView::mousePressEvent(QMouseEvent* event) {
    const qreal y = event->position().y() / theme::enlargement();
    if (y >= SequenceDiagram::kHeadHeight) {
        select(verticalScrollBar()->value() + SequenceDiagram::rowsIn(y - 2));
    }
}

void SequenceView::keyPressEvent(QKeyEvent* event) {
    const std::optional<std::size_t> index = selectedIndex();
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (!index) {
        select(verticalScrollBar()->value());
    } else if (event->key() == Qt::Key_Down || *index > 0) {
        select(event->key() == Qt::Key_Down ? *index + 1 : *index - 1);
    }
}

std::optional<std::size_t> SequenceView::selectedIndex() const {
    for (std::size_t index = 0; selected_ && index < rowCount(); ++index) {
        const TraceRow& row = snapshot_->trace->rows[index];
        if (row.at == selected_->at && row.message == selected_->message &&
            row.incident == selected_->incident) {
            return index;
        }
    }
    return std::nullopt;
}

void SequenceView::select(std::size_t index) {
    if (index >= rowCount()) {
        return;
    }
    selected_ = snapshot_->trace->rows[index];
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(
        std::clamp(bar.value(), static_cast<int>(index) + 1 - bar.pageStep(), static_cast<int>(index)));
    viewport()->update();
    emit rowSelected(*selected_);
}

QSizeF SequenceView::room() const {
    return QSizeF(viewport()->size()) / theme::enlargement();
}

void SequenceView::updateRange() {
    QScrollBar& bar = *verticalScrollBar();
    const bool isAtEnd = bar.value() == bar.maximum();
    bar.setPageStep(std::max(static_cast<int>(SequenceDiagram::rowsIn(room().height() - 4)), 1));
    bar.setRange(0, std::max(static_cast<int>(rowCount()) - bar.pageStep(), 0));
    if (isAtEnd) {
        bar.setValue(bar.maximum());
    }
}

} // namespace lab
