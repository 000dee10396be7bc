#include "gui/views/data_path/data_path_diagram.h"

#include "models/text/words.h"

namespace lab {
namespace {

constexpr qreal kPathTitleHeight = 32;

/// The layers of the diagram, from the top down.
enum class Layer {
    Application,
    Kernel,
    Hardware,
};

QRectF bandOf(const QRectF& panel, Layer layer, qreal captionHeight) {
    const QRectF layers = panel.adjusted(0, kPathTitleHeight, 0, -captionHeight);
    const qreal height = layers.height() / 3;
    return {layers.left(), layers.top() + (static_cast<int>(layer) * height), layers.width(), height - 3};
}

} // namespace

/// One of the three paths: boxes in two columns and three layers, and the copies between them.
class DataPathDiagram::Panel {
public:
    Panel(Canvas& canvas, const QRectF& area, qreal captionHeight)
        : canvas_(canvas), area_(area), captionHeight_(captionHeight) {
        for (const Layer layer : {Layer::Application, Layer::Kernel, Layer::Hardware}) {
            canvas_.box(bandOf(area_, layer, captionHeight_), theme::backdrop(), 6);
        }
    }

    void describe(const QString& title, const QString& figure, const QString& caption) {
        QRectF area = area_;
        const TextStyle style{.size = 17, .weight = QFont::DemiBold};
        canvas_.text(takeTop(area, kPathTitleHeight - 4), title, style.fittedTo(title, area.width(), 13));
        QRectF below = takeBottom(area, captionHeight_).adjusted(0, 3, 0, 0);
        const TextStyle figureStyle =
            TextStyle{.size = 15, .weight = QFont::DemiBold}.fittedTo(figure, below.width() * 0.97, 13);
        canvas_.paragraph(takeTop(below, figureStyle.heightOf(figure, below.width()) + 3), figure,
                          figureStyle);
        canvas_.paragraph(below, caption, {.size = 13, .color = theme::muted()});
    }

    /// `side` is left, right or centre, and a box in the centre is wide.
    QRectF place(Layer layer, Qt::Alignment side, const QString& name) {
        const QRectF band = bandOf(area_, layer, captionHeight_).adjusted(5, 0, -5, 0);
        QRectF box(band.left(), band.center().y() - 17,
                   side == Qt::AlignHCenter ? band.width() : band.width() * 0.47, 34);
        if (side == Qt::AlignRight) {
            box.moveRight(band.right());
        }
        canvas_.box(box, theme::paper(), 6);
        canvas_.outline(box, theme::faint(), 6);
        const TextStyle style{.size = 15, .weight = QFont::Medium, .align = Qt::AlignHCenter};
        canvas_.text(box, name, style.fittedTo(name, box.width() - 8, 11));
        return box;
    }

    void copy(const QRectF& from, const QRectF& to, QColor color, const QString& label,
              Qt::PenStyle line = Qt::SolidLine) {
        const bool goesUp = to.top() < from.top();
        const QRectF& narrower = from.width() < to.width() ? from : to;
        const qreal x =
            narrower.left() + (narrower.width() * (narrower.center().x() < area_.center().x() ? 0.14 : 0.3));
        const QPointF start(x, goesUp ? from.top() - 2 : from.bottom() + 2);
        const QPointF end(x, goesUp ? to.bottom() + 2 : to.top() - 2);
        canvas_.arrow(start, end, QPen(color, 3, line, Qt::FlatCap));
        canvas_.text(QRectF(x + 11, ((start.y() + end.y()) / 2) - 10, 130, 20), label,
                     {.weight = QFont::DemiBold, .color = color});
    }

private:
    Canvas& canvas_;
    QRectF area_;
    qreal captionHeight_;
};

void DataPathDiagram::paint(Canvas& canvas, QRectF area) const {
    constexpr qreal kGap = 12;
    const bool isNarrow = area.width() < 950;
    const qreal captionHeight = isNarrow ? 114 : 78;
    const QString remark =
        tr("An illustration: the lab simulates no disk or kernel, and only the byte counts come from "
           "this run. DMA: a device copies, not the CPU.");
    const TextStyle remarkStyle{.size = 13, .color = theme::muted()};
    canvas.paragraph(takeBottom(area, remarkStyle.heightOf(remark, area.width()) + 2), remark, remarkStyle);
    const QRectF labels = takeLeft(area, isNarrow ? 52 : 88);
    for (const auto& [layer, names] :
         {std::pair(Layer::Application, QStringList{tr("Application"), tr("App")}),
          std::pair(Layer::Kernel, QStringList{tr("Kernel")}),
          std::pair(Layer::Hardware, QStringList{tr("Hardware"), tr("Device")})}) {
        canvas.textIfItFits(bandOf(labels, layer, captionHeight), names, {.color = theme::muted()});
    }

    const qreal pitch = (area.width() + kGap) / 3;
    const auto nextPanel = [&](const char* name) {
        const QRectF panel = takeLeft(area, pitch).adjusted(0, 0, -kGap, 0);
        canvas.mark(name, panel.adjusted(-3, 2, 3, -2));
        return Panel(canvas, panel, captionHeight);
    };
    paintWrite(nextPanel("write"));
    paintZeroCopyRead(nextPanel("zero-copy"));
    paintOrdinaryRead(nextPanel("ordinary-read"));
}

void DataPathDiagram::paintWrite(Panel panel) const {
    panel.describe(tr("A write: sequential append"),
                   filled(tr("%1 appended by leaders"), Words::bytes(traffic_.appendedBytes)),
                   tr("Batches go to the end of the active segment, into the page cache. The kernel writes "
                      "them to disk later, in order."));
    const QRectF card = panel.place(Layer::Hardware, Qt::AlignLeft, tr("Network card"));
    const QRectF socket = panel.place(Layer::Kernel, Qt::AlignLeft, tr("Socket buffer"));
    const QRectF broker = panel.place(Layer::Application, Qt::AlignHCenter, tr("Broker: gives the offsets"));
    const QRectF cache = panel.place(Layer::Kernel, Qt::AlignRight, tr("Page cache"));
    const QRectF disk = panel.place(Layer::Hardware, Qt::AlignRight, tr("Disk"));
    panel.copy(card, socket, theme::dmaCopy(), tr("DMA"));
    panel.copy(socket, broker, theme::cpuCopy(), tr("CPU"));
    panel.copy(broker, cache, theme::cpuCopy(), tr("CPU"));
    panel.copy(cache, disk, theme::dmaCopy(), tr("DMA, later"), Qt::DotLine);
}

void DataPathDiagram::paintZeroCopyRead(Panel panel) const {
    panel.describe(tr("Kafka's read: zero copy"),
                   filled(tr("%1 sent, none copied by the CPU"), Words::bytes(bytesSent())),
                   filled(tr("%1 to consumers and %2 to followers. Recent records are still in the page "
                             "cache. TLS rules this path out."),
                          Words::bytes(traffic_.bytesToConsumers), Words::bytes(traffic_.bytesToFollowers)));
    panel.place(Layer::Application, Qt::AlignHCenter, tr("Broker: only calls sendfile()"));
    const QRectF disk = panel.place(Layer::Hardware, Qt::AlignLeft, tr("Disk"));
    const QRectF cache = panel.place(Layer::Kernel, Qt::AlignHCenter, tr("Page cache"));
    const QRectF card = panel.place(Layer::Hardware, Qt::AlignRight, tr("Network card"));
    panel.copy(disk, cache, theme::dmaCopy(), tr("① DMA, if old"), Qt::DotLine);
    panel.copy(cache, card, theme::dmaCopy(), tr("② DMA"));
}

void DataPathDiagram::paintOrdinaryRead(Panel panel) const {
    panel.describe(tr("An ordinary read: four copies"),
                   filled(tr("The CPU would copy %1"), Words::bytes(2 * bytesSent())),
                   tr("With read() and send(), the same bytes go up into the application and down again."));
    const QRectF disk = panel.place(Layer::Hardware, Qt::AlignLeft, tr("Disk"));
    const QRectF cache = panel.place(Layer::Kernel, Qt::AlignLeft, tr("Page cache"));
    const QRectF buffer = panel.place(Layer::Application, Qt::AlignHCenter, tr("The application's buffer"));
    const QRectF socket = panel.place(Layer::Kernel, Qt::AlignRight, tr("Socket buffer"));
    const QRectF card = panel.place(Layer::Hardware, Qt::AlignRight, tr("Network card"));
    panel.copy(disk, cache, theme::dmaCopy(), tr("① DMA, if old"), Qt::DotLine);
    panel.copy(cache, buffer, theme::cpuCopy(), tr("② CPU"));
    panel.copy(buffer, socket, theme::cpuCopy(), tr("③ CPU"));
    panel.copy(socket, card, theme::dmaCopy(), tr("④ DMA"));
}

} // namespace lab
