#include "gui/canvas/imprint.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

TEST(Imprint, AShapeWithoutAPlaceLeavesNoMark) {
    const QRect area(0, 0, 100, 100);
    Imprint imprint(area);

    imprint.add({10, qQNaN(), 20, qQNaN()}, 1);
    imprint.addUniform({qQNaN(), 10, 20, 20}, 1);

    EXPECT_TRUE(imprint.differenceFrom(Imprint(area)).isEmpty());
}

} // namespace
} // namespace lab::test
