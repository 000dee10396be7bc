#include "tests/gui/text_audit.h"

#include "gui/theme/widgets.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QLabel>
#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QScrollBar>

namespace lab::test {

namespace {

struct PaintedText {
    QString text;
    /// From the top of its capitals to just below its baseline.
    QRectF ink;
    qreal pixels = 0;
    bool isCovered = false;
};

bool overlap(const QRectF& one, const QRectF& other) {
    constexpr qreal kTolerance = 1.5;
    const QRectF common = one & other;
    return common.width() > kTolerance && common.height() > kTolerance;
}

class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

    QPaintEngine* paintEngine() const override { return engine_; }

    std::vector<PaintedText> texts;

private:
    int metric(PaintDeviceMetric wanted) const override {
        constexpr int kDotsPerInch = 96;
        switch (wanted) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return kDotsPerInch;
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawPath(const QPainterPath& path) override {
        if (!state->brush().isOpaque()) {
            return;
        }
        const QRectF shape = state->transform().mapRect(path.boundingRect());
        for (PaintedText& earlier : texts) {
            earlier.isCovered = earlier.isCovered || overlap(earlier.ink, shape);
        }
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QString text = item.text();
        if (QString(text).remove(QChar(0x200B)).trimmed().isEmpty()) {
            return;
        }
        const qreal size = QFontInfo(item.font()).pixelSize();
        const qreal width = item.width() - (text.endsWith(' ') ? size / 4 : 0);
        const QRectF ink(start.x(), start.y() - (size * 0.74), width, size * 0.82);
        texts.push_back({text, state->transform().mapRect(ink), size * state->transform().m22()});
    }

    QSize size_;
    QPaintEngine* engine_ = this;
};

/// Some texts end in dots on purpose: a message with more offsets than the first, and the start of a member
/// id.
bool isShortened(const QString& text) {
    static const QRegularExpression deliberate(R"((\d, |-[0-9a-f]{4}|, \w{4})…|…\d{6,}\.log)");
    return QString(text).remove(deliberate).contains("…");
}

void addFaults(QStringList& faults, const std::vector<PaintedText>& texts, int leastPixels) {
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (text->isCovered) {
            faults << "covered: " + text->text;
        }
        if (text->pixels < leastPixels - 0.01) {
            faults << QString("%1 px: %2").arg(text->pixels).arg(text->text);
        }
        for (auto other = texts.begin(); other != text; ++other) {
            if (overlap(text->ink, other->ink)) {
                faults << "overlapping: " + other->text + " | " + text->text;
            }
        }
    }
}

/// Where the widget's texts have to stay. What lies above or below a scroll area's viewport is not clipped,
/// as it can be scrolled to.
QRectF boundsOf(const QWidget& widget) {
    constexpr qreal kFar = 1e6;
    QRectF bounds = widget.rect();
    for (const QWidget* frame = &widget; frame != nullptr; frame = frame->parentWidget()) {
        const QRectF seen(widget.mapFrom(widget.window(), frame->mapTo(widget.window(), QPoint())),
                          frame->size());
        const auto* area = qobject_cast<const QAbstractScrollArea*>(frame->parentWidget());
        if (area != nullptr && area->viewport() == frame && area->verticalScrollBar()->maximum() > 0) {
            const QRectF across(seen.left(), -kFar, seen.width(), 2 * kFar);
            return frame == &widget ? across : bounds & across;
        }
        bounds &= seen;
    }
    return bounds;
}

std::vector<PaintedText> textsOf(QWidget& widget, QStringList& faults) {
    TextRecorder recorder(widget.size());
    QPainter painter(&recorder);
    widget.render(&painter, {}, {}, {});
    painter.end();

    const auto* label = qobject_cast<QLabel*>(&widget);
    if (label != nullptr && label->wordWrap() && label->heightForWidth(label->width()) > label->height()) {
        faults << "cut off: " + label->text();
    }
    if (label != nullptr && label->wordWrap() && withUnitsJoined(label->text()) != label->text()) {
        faults << "may wrap before a unit: " + label->text();
    }
    const auto* button = qobject_cast<QAbstractButton*>(&widget);
    const QRectF bounds = boundsOf(widget).adjusted(-1, -1, 1, 1);
    const QRegion visible = widget.visibleRegion();
    std::vector<PaintedText> onView;
    for (PaintedText& text : recorder.texts) {
        if (button == nullptr && isShortened(text.text)) {
            faults << "shortened: " + text.text;
        }
        if (!bounds.contains(text.ink)) {
            faults << "clipped: " + text.text;
        }
        for (const QAbstractButton* above : widget.findChildren<QAbstractButton*>()) {
            text.isCovered =
                text.isCovered || (above->isVisible() &&
                                   overlap(text.ink, QRect(above->mapTo(&widget, QPoint()), above->size())));
        }
        if (visible.boundingRect().contains(text.ink.toRect())) {
            text.ink.translate(widget.mapTo(widget.window(), QPoint()));
            onView.push_back(text);
        }
    }
    return onView;
}

/// A text from the thread pool may have arrived a moment ago. Its request for room then still has to travel
/// up to the window, by one parent in each round of events.
void finishLayouts() {
    constexpr int kDeepestNesting = 16;
    for (int round = 0; round < kDeepestNesting; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace

QStringList illegibleTextsIn(QWidget& window, int leastPixels) {
    finishLayouts();
    QStringList faults;
    std::vector<PaintedText> all;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &window && !widget->size().isEmpty()) {
            std::ranges::move(textsOf(*widget, faults), std::back_inserter(all));
        }
    }
    addFaults(faults, all, leastPixels);
    faults.removeDuplicates();
    return faults;
}

QStringList textsIn(QWidget& widget) {
    TextRecorder recorder(widget.size());
    QPainter painter(&recorder);
    widget.render(&painter);
    painter.end();
    QStringList texts;
    for (const PaintedText& text : recorder.texts) {
        texts << text.text;
    }
    return texts;
}

QStringList illegibleTextsIn(QSize size, const std::function<void(QPainter& painter)>& paint) {
    TextRecorder recorder(size);
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    QStringList faults;
    for (const PaintedText& text : recorder.texts) {
        if (isShortened(text.text)) {
            faults << "shortened: " + text.text;
        }
        if (!QRectF(QPointF(), size).contains(text.ink)) {
            faults << "clipped: " + text.text;
        }
    }
    addFaults(faults, recorder.texts, 0);
    faults.removeDuplicates();
    return faults;
}

} // namespace lab::test
