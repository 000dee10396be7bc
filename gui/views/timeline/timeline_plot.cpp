#include "gui/views/timeline/timeline_plot.h"

#include "gui/canvas/live_picture.h"
#include "gui/theme/widgets.h"
#include "models/features/timeline/timeline_marks.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QHelpEvent>
#include <QToolTip>
#include <QVBoxLayout>
#include <qcustomplot.h>

namespace lab {

namespace {

constexpr double kNarrowestSeconds = 0.05;
constexpr double kShortestWholeSpan = 8;
constexpr double kLongestWholeSpan = 150;
constexpr Duration kLongestFirstSpan = std::chrono::minutes(10);
constexpr Duration kShortestFirstSpan = std::chrono::seconds(30);
constexpr int kRightMargin = 22;
constexpr int kAxisHeight = 24;

class ClockTicker : public QCPAxisTickerTime {
public:
    ClockTicker() {
        // With milliseconds in the format, the ticks can be less than a second apart.
        setTimeFormat("%h:%m:%s.%z");
        setTickCount(9);
    }

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        const Instant time = kStart + Duration(std::llround(tick * 1000));
        const auto millis = ((time - kStart) % std::chrono::seconds(1)).count();
        return millis == 0 ? toText(time)
                           : toText(time) + QString::number(static_cast<double>(millis) / 1000).mid(1);
    }
};

void paintTimeAxis(Canvas& canvas, const TimeScale& scale) {
    QVector<double> ticks;
    QVector<QString> labels;
    ClockTicker().generate({scale.firstSecond, scale.lastSecond}, QLocale(), 'g', 0, ticks, nullptr, &labels);
    const qreal y = scale.area.bottom();
    canvas.line({scale.area.left(), y}, {scale.area.right(), y}, QPen(theme::faint()));
    for (qsizetype index = 0; index < ticks.size(); ++index) {
        const qreal x = scale.x(kStart + Duration(std::llround(ticks[index] * 1000)));
        canvas.line({x, y}, {x, y + 3}, QPen(theme::faint()));
        canvas.text(QRectF(x - 50, y + 4, 100, kAxisHeight - 6), labels[index],
                    {.size = 13, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
}

TimeScale inDiagramUnits(TimeScale inPixels) {
    inPixels.area =
        QRectF(inPixels.area.topLeft() / theme::enlargement(), inPixels.area.size() / theme::enlargement());
    return inPixels;
}

QMargins marginsOf(const TimelineScene& scene, TimelineStyle style) {
    return {qCeil(TimelineDiagram::labelWidth(scene.focus, style)), 1, kRightMargin, kAxisHeight};
}

/// Allows no time before the start, and no zoom beyond what the clock can tell apart.
QCPRange bounded(const QCPRange& range, const QCPRange& previous) {
    return range.size() < kNarrowestSeconds ? previous : range.bounded(0, 2 * toSeconds(limits::kDuration));
}

} // namespace

void paintTimeline(Canvas& canvas, const QRectF& area, const TimelineScene& scene, TimelineStyle style,
                   Instant last) {
    const TimeScale scale{area.marginsRemoved(marginsOf(scene, style)), 0, toSeconds(last)};
    paintTimeAxis(canvas, scale);
    TimelineDiagram(scene, scale, style).paint(canvas);
}

/// QCustomPlot only keeps the axis, and zooms and pans it. Its own painting would redo every pixel for each
/// frame, so a LivePicture paints instead.
class TimelinePlot::Surface : public QCustomPlot {
public:
    explicit Surface(TimelinePlot& owner) : QCustomPlot(&owner), owner_(owner) {
        // The panel behind this widget erases the background of whatever is repainted.
        setAttribute(Qt::WA_OpaquePaintEvent, false);
    }

    LivePicture picture{*this, [this](Canvas& canvas) {
                            draw(canvas);
                        }};

protected:
    void paintEvent(QPaintEvent* event) override { picture.paint(event->region()); }
    /// QCustomPlot would also allocate and fill its own pictures, which are never shown.
    void resizeEvent(QResizeEvent* /*event*/) override {
        setViewport(rect());
        updateLayout();
    }

private:
    void draw(Canvas& canvas) const {
        if (!owner_.scene_.focus.snapshot) {
            return;
        }
        canvas.painter().scale(theme::enlargement(), theme::enlargement());
        const TimeScale scale = inDiagramUnits(owner_.scale());
        paintTimeAxis(canvas, scale);
        TimelineDiagram(owner_.scene_, scale, owner_.style_).paint(canvas);
        if (const std::optional<Instant> time = owner_.dropTime_) {
            const QRectF label(scale.x(*time) - 30, scale.area.top(), 60, TimelineDiagram::kMarksHeight);
            canvas.line({label.center().x(), label.bottom()}, {label.center().x(), scale.area.bottom()},
                        QPen(theme::ink(), 2, Qt::DashLine));
            canvas.box(label, theme::ink(), 4);
            canvas.text(label, Words::clock(*time),
                        {.size = 13, .color = theme::paper(), .align = Qt::AlignHCenter});
        }
    }

    const TimelinePlot& owner_;
};

TimelinePlot::TimelinePlot(QWidget* parent) : QWidget(parent), plot_(new Surface(*this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    setAccessibleName(tr("Timeline"));

    plot_->xAxis->setVisible(false);
    plot_->yAxis->setVisible(false);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    plot_->axisRect()->setRangeDrag(Qt::Horizontal);
    plot_->axisRect()->setRangeZoom(Qt::Horizontal);
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->installEventFilter(this);

    connect(plot_->xAxis, qOverload<const QCPRange&, const QCPRange&>(&QCPAxis::rangeChanged), this,
            [this](const QCPRange& range, const QCPRange& previous) {
                const QSignalBlocker blocker(plot_->xAxis);
                plot_->xAxis->setRange(bounded(range, previous));
                emit spanChanged();
            });
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, &TimelinePlot::showEverything);
}

void TimelinePlot::display(const TimelineScene& scene, TimelineStyle style) {
    style_ = style;
    const TimelineScene previous = std::exchange(scene_, scene);
    plot_->axisRect()->setMargins(marginsOf(scene, style) * theme::enlargement());
    adjustSpan(previous);
    plot_->picture.update();
}

void TimelinePlot::adjustSpan(const TimelineScene& previous) {
    const Snapshot& snapshot = *scene_.focus.snapshot;
    const bool isOtherScene = !previous.playhead || scene_.playhead != previous.playhead ||
                              !snapshot.sharesRunWith(*previous.focus.snapshot);
    if (!isOtherScene || std::exchange(isSpanHeld_, false)) {
        return;
    }
    const Scenario* before = previous.playhead ? previous.focus.snapshot->scenario.get() : nullptr;
    if (before == nullptr || before->title != snapshot.scenario->title ||
        (snapshot.now == kStart && snapshot.scenario.get() != before)) {
        showEverything();
    } else {
        followPlayhead(*previous.playhead);
    }
}

QWidget* TimelinePlot::surface() const {
    return plot_;
}

void TimelinePlot::showDropTime(std::optional<Instant> time) {
    dropTime_ = time;
    plot_->update();
}

void TimelinePlot::setSpan(Instant first, Instant last) {
    plot_->xAxis->setRange(toSeconds(first), toSeconds(last));
    plot_->update();
}

void TimelinePlot::holdSpan(Instant first, Instant last) {
    isSpanHeld_ = true;
    setSpan(first, last);
}

void TimelinePlot::showEverything() {
    if (const SharedSnapshot& snapshot = scene_.focus.snapshot) {
        const Duration planned =
            std::clamp(snapshot->scenario->duration, kShortestFirstSpan, kLongestFirstSpan);
        setSpan(kStart, kStart + std::max(planned, (snapshot->now - kStart) * 5 / 4));
    }
}

void TimelinePlot::zoom(double factor) {
    const QCPRange range = plot_->xAxis->range();
    const double playhead = toSeconds(scene_.playhead.value_or(kStart));
    plot_->xAxis->scaleRange(1 / factor, range.contains(playhead) ? playhead : range.center());
    plot_->update();
}

TimeScale TimelinePlot::scale() const {
    return {plot_->axisRect()->rect(), plot_->xAxis->range().lower, plot_->xAxis->range().upper};
}

std::pair<Instant, Instant> TimelinePlot::span() const {
    // The plot may not have been laid out yet.
    const TimeScale whole{QRectF(0, 0, 1, 1), plot_->xAxis->range().lower, plot_->xAxis->range().upper};
    return {whole.first(), whole.last()};
}

bool TimelinePlot::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ToolTip || !scene_.focus.snapshot) {
        return QWidget::eventFilter(watched, event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = TimelineDiagram(scene_, inDiagramUnits(scale()), style_)
                             .toolTipAt(QPointF(help->pos()) / theme::enlargement());
    QToolTip::showText(help->globalPos(), plainToolTip(text), plot_);
    return true;
}

/// Keeps the playhead on view, and also the time at which a session is about to expire, if both fit.
void TimelinePlot::followPlayhead(Instant previous) {
    const QCPRange range = plot_->xAxis->range();
    const double now = toSeconds(*scene_.playhead);
    // If the user has scrolled away from the playhead, the view returns to it only when the playhead jumps.
    const bool hasJumped = scene_.playhead < previous || now - toSeconds(previous) > range.size();
    if (hasJumped && !range.contains(now)) {
        plot_->xAxis->moveRange(now - range.center());
    }
    if (hasJumped || !range.contains(toSeconds(previous))) {
        return;
    }
    const auto& [snapshot, group] = scene_.focus;
    const double horizon = snapshot->now == scene_.playhead
                               ? toSeconds(TimelineMarks::horizon(*snapshot, group))
                               : now - (range.size() * 0.03);
    const double wanted = std::min(horizon + (range.size() * 0.03), now + (range.size() * 0.8));
    // While the run is short, zoom out rather than let its start scroll away.
    if (horizon > range.upper * 0.97 && range.lower == 0 && range.upper >= kShortestWholeSpan &&
        horizon < kLongestWholeSpan) {
        plot_->xAxis->setRangeUpper(horizon * 1.25);
    } else if (wanted > range.upper) {
        // Scroll in leaps, as labels that crawl are hard to read.
        plot_->xAxis->moveRange(wanted - range.upper + (range.size() * 0.15));
    }
}

} // namespace lab
