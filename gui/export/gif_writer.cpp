#include "gui/export/gif_writer.h"

#include "gui/theme/theme.h"

#include <new>
#include <utility>

namespace lab {

namespace {

/// Each of the theme's colours, with the shades that antialiasing and pale fills make of it. One palette
/// entry is left free, as cgif needs it to make the unchanged pixels of a frame transparent.
QList<QRgb> themePalette() {
    constexpr int kShades = 5;
    constexpr qsizetype kEntries = 255;
    QList<QRgb> palette;
    for (const QColor& color : theme::allColors()) {
        for (int shade = 0; shade < kShades; ++shade) {
            palette << theme::paled(color, static_cast<qreal>(shade) / kShades).rgb();
        }
    }
    const auto shadesOfText = static_cast<qreal>(kEntries - palette.size());
    while (palette.size() < kEntries) {
        palette << theme::paled(theme::ink(),
                                static_cast<qreal>(kEntries - palette.size()) / (shadesOfText + 1))
                       .rgb();
    }
    return palette;
}

int appendTo(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(QByteArrayView(data, static_cast<qsizetype>(size)));
    return 0;
}

} // namespace

GifWriter::GifWriter(QSize size) : palette_(themePalette()) {
    std::vector<std::uint8_t> channels;
    for (const QRgb color : std::as_const(palette_)) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)}) {
            channels.push_back(static_cast<std::uint8_t>(channel));
        }
    }
    CGIF_Config config{};
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pWriteFn = appendTo;
    config.pContext = &bytes_;
    gif_ = cgif_newgif(&config);
    if (gif_ == nullptr) {
        throw std::bad_alloc();
    }
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) {
        cgif_close(gif_);
    }
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    // cgif takes rows without padding, and Qt pads them unless the width is a multiple of four.
    Q_ASSERT(frame.width() % 4 == 0);
    QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, palette_);
    CGIF_FrameConfig config{};
    config.pImageData = indexed.bits();
    config.delay = static_cast<std::uint16_t>(shownFor.count() / 10);
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    cgif_addframe(gif_, &config);
}

QByteArray GifWriter::finish() {
    // cgif writes to memory here, so it can fail only by running out of memory.
    if (cgif_close(std::exchange(gif_, nullptr)) != CGIF_OK) {
        throw std::bad_alloc();
    }
    return bytes_;
}

} // namespace lab
