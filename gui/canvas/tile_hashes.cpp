#include "gui/canvas/tile_hashes.h"

#include <QHashFunctions>

namespace lab {

namespace {

constexpr int kTileSide = 32;
constexpr std::size_t kBlankTile = 1;
/// The hash of a tile that was only partly repainted, and so matches neither the old picture nor the new.
constexpr std::size_t kMixedTile = 0;
/// Antialiasing reaches into the next pixel.
constexpr QMarginsF kFringe(1, 1, 1, 1);

int tilesAcross(int pixels) {
    return (pixels + kTileSide - 1) / kTileSide;
}

} // namespace

TileHashes::TileHashes(QRect area)
    : area_(area),
      columns_(tilesAcross(area.width())),
      tiles_(static_cast<std::size_t>(columns_) * tilesAcross(area.height()), kBlankTile) {}

template <typename Visit>
void TileHashes::forTilesUnder(const QRectF& pixels, Visit visit) {
    const QRectF inside = (pixels + kFringe).intersected(area_);
    // Unlike isEmpty(), this also rejects a size that is NaN.
    if (!inside.isValid()) {
        return;
    }
    const QRect under = inside.toAlignedRect().translated(-area_.topLeft());
    for (int row = under.top() / kTileSide; row <= under.bottom() / kTileSide; ++row) {
        for (int column = under.left() / kTileSide; column <= under.right() / kTileSide; ++column) {
            visit((static_cast<std::size_t>(row) * columns_) + column);
        }
    }
}

void TileHashes::add(const QRectF& pixels, std::size_t appearance) {
    const std::size_t placed =
        qHashMulti(appearance, pixels.x(), pixels.y(), pixels.width(), pixels.height());
    forTilesUnder(pixels, [&](std::size_t index) { tiles_[index] = qHashMulti(tiles_[index], placed); });
}

void TileHashes::addUniform(const QRectF& pixels, std::size_t appearance) {
    forTilesUnder(pixels, [&](std::size_t index) {
        const QRectF part = pixels & (QRectF(tileAt(index)) + kFringe);
        tiles_[index] =
            qHashMulti(tiles_[index], appearance, part.x(), part.y(), part.width(), part.height());
    });
}

QRegion TileHashes::differenceFrom(const TileHashes& other) const {
    if (area_ != other.area_) {
        return area_;
    }
    QRegion difference;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (tiles_[index] != other.tiles_[index]) {
            difference += tileAt(index);
        }
    }
    return difference;
}

void TileHashes::overwrite(const TileHashes& other, const QRegion& region) {
    if (area_ != other.area_) {
        *this = TileHashes(other.area_);
        std::ranges::fill(tiles_, kMixedTile);
    }
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (tiles_[index] != other.tiles_[index] && region.intersects(tileAt(index))) {
            tiles_[index] = (QRegion(tileAt(index)) - region).isEmpty() ? other.tiles_[index] : kMixedTile;
        }
    }
}

QRect TileHashes::tileAt(std::size_t index) const {
    const QPoint place(static_cast<int>(index % columns_), static_cast<int>(index / columns_));
    return QRect(area_.topLeft() + (place * kTileSide), QSize(kTileSide, kTileSide)) & area_;
}

} // namespace lab
