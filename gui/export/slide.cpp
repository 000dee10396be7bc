#include "gui/export/slide.h"

#include "gui/export/fitted_chart.h"
#include "gui/export/step_document.h"
#include "gui/views/registry.h"
#include "gui/views/timeline/timeline_plot.h"
#include "models/features/timeline/timeline_marks.h"

#include <QImage>

namespace lab {

namespace {

constexpr qreal kSlideGap = 10;

void paintSlideHead(Canvas& canvas, QRectF area, const Slide& slide) {
    const TextStyle clock{.size = 26, .weight = QFont::DemiBold, .align = Qt::AlignRight};
    canvas.text(takeRight(area, 120), Words::clock(slide.data.snapshot->now), clock);
    takeRight(
        area,
        canvas.text(area, slide.remark, {.size = 18, .color = theme::muted(), .align = Qt::AlignRight}) + 20);
    canvas.text(area, slide.title,
                TextStyle{.size = 26, .weight = QFont::DemiBold}.fittedTo(slide.title, area.width(), 18));
}

/// Draws the text, and cuts its room off the bottom of `area`. The narration gets a fixed height, as it
/// changes while the run plays and the chart must not jump with it.
void paintSlideText(Canvas& canvas, QRectF& area, const Slide& slide) {
    constexpr int kLargest = 25;
    constexpr int kSmallest = 15;
    constexpr qreal kLeastHeight = 112;
    const StepText text = slide.text ? *slide.text : StepText{.say = slide.narration()};
    const qreal mostHeight = slide.text ? area.height() * 0.32 : kLeastHeight;
    int size = kLargest;
    while (size > kSmallest && StepDocument::heightOf(text, size, area.width()) > mostHeight) {
        --size;
    }
    const QRectF box =
        takeBottom(area, std::max(StepDocument::heightOf(text, size, area.width()), kLeastHeight));
    StepDocument::paint(canvas, box, text, size);
    const QRectF gap = takeBottom(area, kSlideGap);
    canvas.line(gap.topLeft(), gap.topRight(), QPen(theme::rule()));
}

} // namespace

Slide Slide::of(const Playthrough& playthrough, std::size_t step) {
    const Scene& scene = playthrough.scene(step);
    return {.title = playthrough.lesson()->title.current(),
            .remark = filled("%1 / %2", step + 1, playthrough.size()),
            .kind = &Views::chartOf(scene.view),
            .data = scene.data,
            .text = playthrough.text(step),
            .end = scene.time()};
}

QString Slide::narration() const {
    return kind->narrate(data.focus(), kind->hasMotion && data.hasMotion);
}

void Slide::paint(QPainter& painter, QSizeF size) const {
    const qreal scale = std::min(size.width() / kLeastSize.width(), size.height() / kLeastSize.height());
    painter.scale(scale, scale);
    Canvas canvas(painter, data.highlights);
    QRectF area(QPointF(), size / scale);
    canvas.box(area.adjusted(-1, -1, 1, 1), theme::paper());
    area.adjust(24, 10, -24, -14);
    paintSlideHead(canvas, takeTop(area, 40), *this);
    paintSlideText(canvas, area, *this);
    if (kind->subject != ChartKind::Subject::Time) {
        paintTimelineBand(canvas, takeBottom(area, std::max(area.height() * 0.3, 140.0)));
    }
    paintFitted(canvas, area.adjusted(0, 4, 0, -4), *kind, data);
}

void Slide::paintTimelineBand(Canvas& canvas, const QRectF& area) const {
    using namespace std::chrono_literals;
    const GroupFocus focus = data.focus();
    const bool isAboutCluster = kind->isAboutCluster(focus);
    const bool hasLeaders = isAboutCluster && focus.snapshot->cluster.partitions.size() <= 4;
    const TimelineStyle style{.failureRows = 1,
                              .hasBrokers = isAboutCluster && !hasLeaders,
                              .hasLeaders = hasLeaders,
                              .hasReaders = !isAboutCluster,
                              .hasLag = false};
    const Instant last = std::max({end, TimelineMarks::horizon(*focus.snapshot, focus.group), kStart + 5s});
    paintTimeline(canvas, area, {focus, focus.snapshot->now}, style, last + ((last - kStart) / 20));
}

} // namespace lab
