#pragma once

#include <QRectF>
#include <QRegion>

#include <vector>

namespace lab {

/// What a picture looks like, as one hash for each small tile of pixels. Comparing the hashes of two pictures
/// tells where they differ, for far less than it costs to paint either.
class TileHashes {
public:
    TileHashes() = default;
    explicit TileHashes(QRect area);

    /// Adds a shape that stays within these pixels. `appearance` is a hash of how it looks.
    void add(const QRectF& pixels, std::size_t appearance);
    /// Adds a shape that looks the same all over, so that when it grows, the tiles inside it keep their
    /// hashes.
    void addUniform(const QRectF& pixels, std::size_t appearance);

    QRegion differenceFrom(const TileHashes& other) const;
    /// Records that `region` of this picture has been painted over with `other`.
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
