#include "tests/support/fixtures.h"
#include "tests/support/transcript_player.h"

#include <QDir>
#include <gtest/gtest.h>

namespace lab::test {
namespace {

std::vector<std::string> transcriptNames() {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(sourcePath("tests/data/transcripts")).entryInfoList({"*.txt"})) {
        names.push_back(file.baseName().toStdString());
    }
    return names;
}

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, HasTheRecordedMessages) {
    const QString path = sourcePath("tests/data/transcripts/" + QString::fromStdString(GetParam()) + ".txt");
    expectMatchesFile(TranscriptPlayer::replay(readFile(path)), path);
}

INSTANTIATE_TEST_SUITE_P(All, Transcript, testing::ValuesIn(transcriptNames()), [](const auto& test) {
    return QString::fromStdString(test.param).replace('-', '_').toStdString();
});

} // namespace
} // namespace lab::test
