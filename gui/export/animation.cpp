#include "gui/export/animation.h"

#include "gui/export/gif_writer.h"
#include "gui/export/slide.h"
#include "models/io/errors.h"
#include "models/run/run.h"
#include "models/scenario/scenario_file.h"
#include "models/text/reading_time.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr Duration kFrameTime = std::chrono::milliseconds(200);
constexpr Duration kSmoothFrameTime = std::chrono::milliseconds(80);
constexpr Duration kLastFrameTime = std::chrono::seconds(3);
constexpr Duration kShortestAnimation = std::chrono::seconds(1);
constexpr Duration kLongestAnimation = std::chrono::seconds(60);
constexpr QSize kFrameSize(1280, 720);

QImage frameOf(const Slide& slide) {
    QImage frame(kFrameSize, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&frame);
    slide.paint(painter, kFrameSize);
    painter.end();
    return frame;
}

/// A GIF that pauses on the last frame of a narration, if that has not yet been on view long enough to be
/// read.
class ReadableGif {
public:
    void add(const Slide& slide, Duration shownFor) {
        const QString narration = slide.narration();
        const bool isNewText = !readAlike(narration, narration_);
        writeFrame(isNewText);
        if (isNewText) {
            readingLeft_ = readingTimeOf(narration);
        }
        narration_ = narration;
        frame_ = frameOf(slide);
        shownFor_ = shownFor;
    }

    QByteArray finish() {
        writeFrame(true);
        return gif_.finish();
    }

private:
    void writeFrame(bool isLastOfItsText) {
        if (!frame_.isNull()) {
            gif_.add(frame_, isLastOfItsText ? std::max(shownFor_, readingLeft_) : shownFor_);
            readingLeft_ -= shownFor_;
        }
    }

    GifWriter gif_{kFrameSize};
    /// A frame is written only when the next shows how long it must stay.
    QImage frame_;
    Duration shownFor_{};
    QString narration_;
    Duration readingLeft_{};
};

} // namespace

Animation::Animation(const ChartKind& kind, ChartData choices, Span span)
    : kind_(&kind), choices_(std::move(choices)), span_(span) {
    // Highlights point at things in one moment, so they do not suit an animation.
    choices_.highlights.clear();
    span.check();
}

void Animation::Span::check() const {
    if (from >= to) {
        throw InputError(filled(Animation::tr("an animation must start before its end, which is at %1"), to));
    }
    if (length < kShortestAnimation || length > kLongestAnimation) {
        throw InputError(
            filled(Animation::tr("an animation plays for %1 to %2"), kShortestAnimation, kLongestAnimation));
    }
}

QByteArray Animation::gif(const Progress& progress) const {
    Run run(choices_.snapshot->scenario);
    Slide slide{
        .title = ScenarioFile::titleOf(*run.scenario()), .kind = kind_, .data = choices_, .end = span_.to};
    ReadableGif gif;
    const Duration frameTime = choices_.hasMotion && kind_->hasMotion ? kSmoothFrameTime : kFrameTime;
    const std::int64_t last = span_.length / frameTime;
    for (std::int64_t frame = 0; frame <= last; ++frame) {
        const Progress keepAlive = [&](double /*fraction*/) {
            progress(static_cast<double>(frame) / static_cast<double>(last + 1));
        };
        keepAlive(0);
        advanceWithProgress(run, span_.from + ((span_.to - span_.from) * frame / last), keepAlive);
        slide.data.observe(run);
        slide.data.completeFor(*kind_->type, keepAlive);
        gif.add(slide, frame < last ? frameTime : kLastFrameTime);
    }
    progress(1);
    return gif.finish();
}

} // namespace lab
