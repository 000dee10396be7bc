#include "tests/support/fixtures.h"
#include "tests/support/transcript_player.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, HasTheRecordedMessages) {
    const QString path = sourcePath("tests/data/transcripts/" + QString::fromStdString(GetParam()) + ".txt");
    expectMatchesFile(TranscriptPlayer::replay(readFile(path)), path);
}

INSTANTIATE_TEST_SUITE_P(All, Transcript, testing::ValuesIn(dataFileNames("transcripts", "*.txt")),
                         kNameOfFileTest);

} // namespace
} // namespace lab::test
