#include "models/io/line_reader.h"

#include <QTemporaryFile>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

TEST(LineReader, EndsALineAsEverySystemDoes) {
    std::vector<std::string> lines;
    LineReader::readText("a\nb\r\nc\r\rd", [&](std::string_view line) { lines.emplace_back(line); });
    EXPECT_THAT(lines, testing::ElementsAre("a", "b", "c", "", "d"));
}

TEST(LineReader, KeepsALineEndWholeBetweenTwoChunks) {
    // With lines of three bytes, one of any three borders between chunks falls after a CR.
    constexpr int kLines = 1'100'000;
    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    file.write(QByteArray("a\r\n").repeated(kLines));
    file.close();
    int lines = 0;
    LineReader::readFile(
        file.fileName(), [&](std::string_view /*line*/) { ++lines; }, [](auto... /*bytes*/) {});
    EXPECT_EQ(lines, kLines);
}

} // namespace
} // namespace lab::test
