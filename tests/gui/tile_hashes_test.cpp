#include "gui/canvas/tile_hashes.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

TEST(TileHashes, AShapeWithoutAPlaceLeavesNoMark) {
    const QRect area(0, 0, 100, 100);
    TileHashes tileHashes(area);

    tileHashes.add({10, qQNaN(), 20, qQNaN()}, 1);
    tileHashes.addUniform({qQNaN(), 10, 20, 20}, 1);

    EXPECT_TRUE(tileHashes.differenceFrom(TileHashes(area)).isEmpty());
}

} // namespace
} // namespace lab::test
