#include "models/evidence/paste/import.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/findings/findings_report.h"
#include "models/io/errors.h"
#include "models/report/story_report.h"
#include "models/text/words.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QRegularExpression>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;

const QString kHeader =
    "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n";
const QString kUuid = "7b0e51c2-90aa-4f3e-8d11-52c6a4e0b9f7";

QString pasteFile(const QString& name) {
    return readFile(sourcePath("tests/data/pastes/" + name));
}

QString rowOf(int partition, const QString& offsets, const QString& client) {
    return filled("g t %1 %2 %3-%4 /192.0.2.7 %3\n", partition, offsets, client, kUuid);
}

Import imported(const QString& text) {
    return Import(PasteReader::read(text));
}

std::string refusalOf(const QString& text) {
    try {
        return "accepted: " + imported(text).json();
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(Import, EachLayoutGivesItsRecordedResultHoweverItWasCopied) {
    QString results;
    for (const QFileInfo& file : QDir(sourcePath("tests/data/pastes")).entryInfoList({"*.txt"})) {
        const QString text = pasteFile(file.fileName());
        const Import clean = imported(text);
        results += filled("== %1\n%2%3\n%4\n", file.fileName(), clean.summary(), clean.notes(),
                          FindingsReport::text(clean.findings()));
        for (const QString& copy :
             {QString(text).replace('\n', "\r\n"), QString(text).replace('\t', "    "),
              QString(text).replace(QRegularExpression(" +"), "\u00A0"),
              QString(text).replace('\n', "\n\n[2024-11-02 10:00:01,5] WARN slow broker (kafka)\n"),
              "Look at this:\n```\n" + text + "\n```\nWhy is it slow?"}) {
            EXPECT_EQ(imported(copy).scenario(), clean.scenario()) << file.fileName().toStdString();
        }
    }
    expectMatchesFile(results, sourcePath("tests/data/pastes/results.out"));
}

TEST(Import, TextThatIsCutOffInARowIsRefusedAtThatLine) {
    const QString text = kHeader + rowOf(0, "5 9 4", "first") + rowOf(1, "15 19 4", "first");
    for (qsizetype end = text.lastIndexOf("g t") + 1; end < text.size() - 1; ++end) {
        EXPECT_THAT(refusalOf(text.first(end)), HasSubstr("line 3: ")) << text.first(end).toStdString();
    }
}

TEST(Import, NamesTheLineOfWhatIsAmbiguousOrIncomplete) {
    const QString members = "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\n";
    const QString topic = "Topic: t PartitionCount: 2 ReplicationFactor: 1 Configs:\nTopic: t Partition: 0 "
                          "Leader: 1 Replicas: 1 Isr: 1\n";
    const std::vector<std::pair<QString, const char*>> cases{
        {"t 0 5 9 77 8 8 8", "line 1: this looks like a row"},
        {kHeader, "line 1: this table has no rows"},
        {kHeader + rowOf(0, "5 9 4", "a") + rowOf(0, "5 9 4", "b"), "line 3: t-0 is in this table twice"},
        {members + "g a-1 /h a 3 t(0,1)", "line 2: #PARTITIONS is 3, but the row lists 2"},
        {members + "g a-1 /h a 2 (0,1)", "line 2: Kafka 3.8 and 3.9 do not name the topic"},
        {members + "g a-1 /h a 1 t(0)\ng b-1 /h b 1 t(0)", "line 3: t-0 has two owners"},
        {topic, "line 1: topic t has 2 partitions, but the text has lines for 1"},
        {topic + "Topic: t Partition: 1 Leader: 1 Replicas: 1,2 Isr: 1,", "line 3: "},
        {kHeader.first(kHeader.indexOf("ID HOST")) + "\ng t 0 5 9 4 a-7b0e",
         "line 1: this header ends early"},
        {kHeader.first(kHeader.indexOf(" HOST")) + "\ng t 0 5 9 4 a-7b0e", "line 1: this header ends early"},
        {"Topic: t Partition: 0 Leader: 1 Replicas: 1 Isr: 1 Topic: t Partition: 1 Leader: 1 Replicas: 1 "
         "Isr: 1",
         "line 1: this line has Topic twice"},
        {kHeader + "g a 0 5 9 4 - - -\ng b 0 5 9 4 - - -\n" + members +
             "g a-1 /h a 1 (0)\nTopic: other Partition: 0 Leader: 1 Replicas: 1 Isr: 1",
         "line 5: Kafka 3.8 and 3.9 do not name the topic"},
        {kHeader + rowOf(999'999'999, "5 9 4", "a"), "more than the limit"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(refusalOf(text), HasSubstr(cause));
    }
}

TEST(Import, ReadsTheRarerLayouts) {
    EXPECT_THAT(imported("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG OWNER\ng t 0 unknown 9 "
                         "unknown app-1_/10.0.0.1\ng t 1 3 9 6 none")
                    .json(),
                HasSubstr(R"("assignment":{"app-1_/10.0.0.1":["t-0"]},"committed":{"t-1":3})"));
    EXPECT_THAT(imported("GROUP TOPIC PARTITION LEADER-EPOCH CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID "
                         "HOST CLIENT-ID\nmy group t 0 7 3 9 6 my app-1 /h my app")
                    .json(),
                HasSubstr(R"("my group":{"assignment":{"my app-1":["t-0"]},"committed":{"t-0":3})"));
    EXPECT_THAT(Import(PasteReader::read(
                           "$ kafka-consumer-groups --describe --group old --members --verbose\nCONSUMER-ID "
                           "HOST CLIENT-ID #PARTITIONS ASSIGNMENT\na-1 /h a 2 (0,1)",
                           "t"))
                    .json(),
                HasSubstr(R"("old":{"assignment":{"a-1":["t-0","t-1"]})"));
}

TEST(Import, AGroupWithEpochsStartsUnderKip848WithItsOwners) {
    const Import import =
        imported("GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS CURRENT-EPOCH CURRENT-ASSIGNMENT TARGET-EPOCH "
                 "TARGET-ASSIGNMENT\ng Pbax-l02RO-UXU4T1RlxIg /h a 2 5 t:0,2 5 t:0,2\ng "
                 "WvcxBkgkRG23s_vFALugug /h a 1 5 t:1 5 t:1");
    EXPECT_THAT(StoryReport::of(*snapshotOf(import.scenario(), 60s)).toStdString(),
                AllOf(HasSubstr("Stable · epoch 1 · uniform (KIP-848)"), HasSubstr("2 in target): t-0, t-2"),
                      HasSubstr("a#2 ")));
}

TEST(Import, ARowIsNeverTakenForNoise) {
    EXPECT_THAT(
        imported(kHeader + "ERROR-handler t 0 5 9 4 - - -\ng kafka-topics-audit 0 5 9 4 b--1 /h b").json(),
        AllOf(HasSubstr("ERROR-handler"), HasSubstr("kafka-topics-audit-0")));
    EXPECT_THAT(summariesOf(imported("> Topic: t Partition: 0 Leader: none Replicas: 1 Isr: 1").findings()),
                testing::ElementsAre("offline-partition"));
}

TEST(Import, SaysSoIfTheLagDoesNotFitTheOffsets) {
    EXPECT_THAT(imported(kHeader + rowOf(0, "5 9 4", "a") + rowOf(1, "5 9 5000", "a")).notes().toStdString(),
                HasSubstr("In line 3, LAG is not"));
}

TEST(Import, OneHotPartitionKeepsAllItsRecords) {
    QString text = kHeader + rowOf(0, "0 50000 50000", "a");
    for (int partition = 1; partition < 100; ++partition) {
        text += rowOf(partition, "0 1 1", "a");
    }
    EXPECT_EQ(snapshotOf(imported(text).scenario(), 30s)->groups[0].totals.processed, 50'099);
}

TEST(Import, ALagOfBillionsKeepsItsOffsetsAndSkipsNothing) {
    const Import import = imported(kHeader + rowOf(0, "5 7000000000 6999999995", "a"));
    const PartitionView start = snapshotOf(import.scenario(), 0s)->groups[0].partitions[0];
    EXPECT_EQ(std::tuple(start.committed, start.logEnd, start.isRead), std::tuple(5, 7'000'000'000, true));
    const SharedSnapshot later = snapshotOf(import.scenario(), 30s);
    EXPECT_EQ(later->groups[0].partitions[0].lag, 0);
    EXPECT_EQ(later->groups[0].totals.skipped, 0);
    EXPECT_THAT(import.notes().toStdString(), HasSubstr("at most 2000000 of its records"));
}

} // namespace

} // namespace lab::test
