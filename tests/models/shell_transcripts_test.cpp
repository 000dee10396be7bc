#include "models/scenario/scenario_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_shell.h"

#include <gtest/gtest.h>

namespace lab::test {

namespace {

QString shellDataPath(const std::string& file) {
    return sourcePath("tests/data/shell/" + QString::fromStdString(file));
}

class ShellTranscript : public testing::TestWithParam<std::string> {
protected:
    /// Types the file's commands, and returns them with what they print now.
    QString replay() {
        QString replayed;
        for (const QString& line : readFile(path).split('\n')) {
            if (line.startsWith("$ ") || line.startsWith("> ")) {
                replayed += (QStringList{line} + shell.type(line.sliced(2))).join('\n') + '\n';
            }
        }
        return replayed;
    }

    QString path = shellDataPath(GetParam() + ".txt");
    QString scenarioPath = shellDataPath(GetParam() + ".yaml");
    TestShell shell{QFile::exists(scenarioPath) ? parse(readFile(scenarioPath))
                                                : shell::ShellSession::emptyCluster()};
};

TEST_P(ShellTranscript, PrintsTheRecordedLinesAndIsReplayedByItsScenario) {
    expectMatchesFile(replay(), path);

    const Scenario saved = ScenarioFile::validated(shell.scenario());
    EXPECT_EQ(reportOf(saved, runTo(saved, shell.world().now() - kStart)), reportOf(saved, shell.world()));
}

INSTANTIATE_TEST_SUITE_P(All, ShellTranscript, testing::ValuesIn(dataFileNames("shell", "*.txt")),
                         kNameOfFileTest);

} // namespace

} // namespace lab::test
