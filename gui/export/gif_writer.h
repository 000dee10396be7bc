#pragma once

#include <QByteArray>
#include <QImage>
#include <cgif.h>

#include <chrono>

namespace lab {

/// Makes a looping GIF in memory, through cgif, of pictures in the theme's colours.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(const QImage& frame, std::chrono::milliseconds shownFor);
    QByteArray finish();

private:
    QList<QRgb> palette_;
    QByteArray bytes_;
    /// Null after finish().
    CGIF* gif_ = nullptr;
};

} // namespace lab
