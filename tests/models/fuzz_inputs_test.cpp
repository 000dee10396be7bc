#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

/// The kept inputs are the fuzzers' seeds, and the inputs with which they have found bugs.
TEST(FuzzTargets, TakeTheInputsThatAreKept) {
    for (const FuzzTarget& target : kFuzzTargets) {
        const QFileInfoList inputs =
            QDir(sourcePath("tests/data/fuzz/") + target.name.data()).entryInfoList(QDir::Files);
        ASSERT_FALSE(inputs.isEmpty()) << target.name;
        for (const QFileInfo& input : inputs) {
            EXPECT_NO_THROW(target.take(readBytes(input.filePath()))) << input.filePath().toStdString();
        }
    }
}

} // namespace

} // namespace lab::test
