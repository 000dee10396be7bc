#pragma once

#include <QRectF>
#include <QRegion>

#include <vector>

namespace lab {

/// What a picture looks like, as one hash for each small tile of pixels. Two of them tell where the pictures
/// differ, for far less than it costs to paint either.
class TileHashes {
public:
    TileHashes() = default;
    explicit TileHashes(QRect area);

    /// A shape that stays within these pixels.
    void add(const QRectF& pixels, std::size_t look);
    /// One that looks the same all over, so that it can grow without a change to the tiles that it had.
    void addUniform(const QRectF& pixels, std::size_t look);

    QRegion differenceFrom(const TileHashes& other) const;
    /// That region of the picture has been painted over with the other.
    void overwrite(const TileHashes& other, const QRegion& region);

private:
    template <typename Visit>
    void forTilesUnder(const QRectF& pixels, Visit visit);
    QRect tileAt(std::size_t index) const;

    QRect area_;
    int columns_ = 0;
    std::vector<std::size_t> tiles_;
};

} // namespace lab
