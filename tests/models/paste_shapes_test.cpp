#include "models/evidence/paste/import.h"
#include "models/evidence/paste/paste_findings.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/findings/findings_report.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const QString kOffsetsHeader =
    "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n";
const QString kOwnerA = "a-7b0e51c2-90aa-4f3e-8d11-52c6a4e0b9f7 /192.0.2.7 a";
const QString kTwoRows = "g t 0 5 9 4 " + kOwnerA + "\ng t 1 15 19 4 - - -\n";
const QString kOneTopic = "Topic: u Partition: 0 Leader: 0 Replicas: 0 Isr: 0\n";

/// Returns everything that importing the text reports, or the reason why it is refused.
std::string outcomeOf(const QString& text) {
    try {
        const Import import(PasteReader::read(text));
        return import.json() +
               (import.summary() + import.notes() + FindingsReport::text(import.findings())).toStdString();
    } catch (const InputError& error) {
        return std::string("refused: ") + error.what();
    }
}

/// The imported state, without the notes, which mention line numbers.
std::string stateOf(const QString& text) {
    const std::string outcome = outcomeOf(text);
    return outcome.substr(0, outcome.find("\nAssumed"));
}

/// A mail program breaks a line at a space, and a terminal wherever its edge is.
QString wrapped(const QString& text, qsizetype width, bool keepsWords) {
    QStringList lines;
    for (QString line : text.split('\n')) {
        while (line.size() > width) {
            const qsizetype space = line.lastIndexOf(' ', width);
            const qsizetype end = !keepsWords ? width : space > 0 ? space : line.indexOf(' ', width);
            if (end < 0) {
                break;
            }
            lines << line.first(end);
            line = keepsWords ? line.mid(end).trimmed() : line.mid(end);
        }
        lines << line;
    }
    return lines.join('\n');
}

/// The recorded outputs, without the commands between them.
std::map<std::string, QString> recordedOutputs() {
    static const QRegularExpression command(R"(^(?:\$|\[root).*$)", QRegularExpression::MultilineOption);
    std::map<std::string, QString> outputs;
    for (const QFileInfo& file : QDir(sourcePath("tests/data/pastes")).entryInfoList({"*.txt"})) {
        outputs[file.fileName().toStdString()] =
            readFile(file.filePath()).replace(command, "$").replace('\t', "    ");
    }
    return outputs;
}

TEST(PasteShapes, WrappedLinesAreReadLikeWholeOnes) {
    for (const auto& [name, text] : recordedOutputs()) {
        const std::string whole = stateOf(text);
        for (qsizetype width = 40; width <= 180; width += 10) {
            EXPECT_EQ(stateOf(wrapped(text, width, true)), whole) << name << ", mail of " << width;
            EXPECT_EQ(stateOf(wrapped(text, width, false)), whole) << name << ", terminal of " << width;
        }
    }
}

TEST(PasteShapes, QuotedLinesAreReadLikeBareOnes) {
    for (const auto& [name, text] : recordedOutputs()) {
        for (const QString mark : {"> ", ">> ", "    ", "# ", "kafka-1  | ", "2024-11-02T10:00:01.5Z "}) {
            EXPECT_EQ(stateOf(mark + QString(text).replace('\n', '\n' + mark)), stateOf(text))
                << name << " after " << mark.toStdString();
        }
    }
}

TEST(PasteShapes, ATableIsTheSameInEveryDress) {
    const auto withBars = [](const QString& lines, const QString& edge) {
        return edge + lines.trimmed().replace(' ', " | ").replace('\n', edge + '\n' + edge) + edge + '\n';
    };
    const QString first = "g t 0 5 9 4 " + kOwnerA;
    const QStringList dresses{
        withBars(kOffsetsHeader, "") + "-- | -- | --\n" + withBars(kTwoRows, ""),
        withBars(kOffsetsHeader, "|") + "|:-:|--:|\n" + withBars(first, "|") +
            "| g | `t` | 1 | 15 | 19 | 4 | | | |",
        "`" + kOffsetsHeader + kTwoRows.trimmed() + "`",
        "<pre><code>" + kOffsetsHeader + kTwoRows + "</code></pre>",
        kOffsetsHeader + "**" + first + "**\ng t 1 15 19 4 - - -",
        kOffsetsHeader + first + " <-- stuck at 5\ng t 1 15 19 4 - - - # nobody",
        kOffsetsHeader + first + " (this one is slow)\ng t 1 15 19 4 - - - nobody reads it",
        kOffsetsHeader + first + "\ng t 1 15 19 4 -\nWhy is that?",
        kOffsetsHeader + first + "\ng t 1 15 19 4\nwhy is that",
        kOffsetsHeader + QString(kTwoRows).replace("/192.0.2.7", "hidden"),
        QString(kOffsetsHeader + kTwoRows).replace(' ', ','),
        kOffsetsHeader + kTwoRows + "g is the name of my group.",
        kTwoRows,
        "$ kafka-consumer-groups --describe --group g | grep t\n" + QString(kTwoRows).remove("g "),
        QString(kTwoRows).replace("t 0", "t 0 7").replace("t 1", "t 1 -"),
    };
    for (const QString& text : dresses) {
        EXPECT_EQ(stateOf(text), stateOf(kOffsetsHeader + kTwoRows)) << text.toStdString();
    }
    EXPECT_THAT(outcomeOf(kTwoRows), AllOf(HasSubstr(R"("committed":{"t-0":5,"t-1":15})"),
                                           HasSubstr("Line 1 has no header above it")));
}

TEST(PasteShapes, CommasBetweenThousandsAreDroppedButNotThoseBetweenBrokers) {
    const std::string plain = stateOf(kOffsetsHeader + "g t 0 1500 1001620 1000120 " + kOwnerA);
    const QString row = "g t 0 1,500 1,001,620 **1,000,120** " + kOwnerA;
    EXPECT_EQ(stateOf(kOffsetsHeader + row), plain);
    EXPECT_EQ(stateOf(QString(kOffsetsHeader + row).replace(' ', " | ")), plain);
    EXPECT_THAT(outcomeOf("TOPIC | PARTITION | LEADER | REPLICAS\nt | 0 | 101 | 101,102\n"),
                HasSubstr(R"("replicas":[101,102])"));
}

TEST(PasteShapes, TheMemberIdShowsWhereTheClientIdEnds) {
    for (const QString id : {"a-7b0e51c2-90aa-4f3e-8d11-52c6a4e0b9f7", "a-xxx", "a-...", "a-7b0e"}) {
        const QString text = kOffsetsHeader + "g t 0 5 9 4 " + id + " /192.0.2.7 a";
        for (const QString remark : {" stuck since Monday", "（正常）", "(slow)", ", slow"}) {
            EXPECT_THAT(outcomeOf(text + remark), HasSubstr("\n  a: t-0\n"));
        }
    }
    EXPECT_THAT(outcomeOf(kOffsetsHeader + "g t 0 5 9 4 my app-xxx /192.0.2.7 my app is slow"),
                HasSubstr("\n  my app: t-0\n"));
}

TEST(PasteShapes, MembersWithMaskedIdsAreToldApartByHostAndClientId) {
    EXPECT_THAT(outcomeOf(kOffsetsHeader + "g t 0 5 9 4 s-... /192.0.2.7 s\ng t 1 5 9 4 s-... /192.0.2.8 s\n"
                                           "g t 2 5 9 4 s-... /192.0.2.7 s\n"),
                AllOf(HasSubstr("s#1: t-0, t-2\n  s#2: t-1\n"), HasSubstr("are shortened or hidden")));
    EXPECT_THAT(outcomeOf(kOffsetsHeader +
                          "g t 0 5 9 4 <redacted> <redacted> a\ng t 1 5 9 4 <redacted> <redacted> b\n"
                          "h t 0 5 9 4 <redacted> <redacted> c\n"),
                AllOf(HasSubstr("a: t-0\n  b: t-1\n"), HasSubstr("c: t-0\n")));
    EXPECT_THAT(outcomeOf("GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\ng s-... /h s 1 t(0)\ng "
                          "s-... /h s 1 t(1)\n"),
                HasSubstr("s#1: t-0\n  s#2: t-1\n"));
}

TEST(PasteShapes, ARemarkAfterAPartitionMayNameAField) {
    for (const QString remark :
         {" (should be Leader: 3)", "（应为 Leader: 3）", " should be Leader: 3", " (no Elr: 3)"}) {
        EXPECT_EQ(stateOf(kOneTopic.trimmed() + remark), stateOf(kOneTopic));
    }
}

TEST(PasteShapes, ATableThatWasLoggedIsTheSameTable) {
    const QStringList tables{
        kOffsetsHeader + "ERROR-handler app.ERROR 0 5 9 4 " + kOwnerA,
        "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\ng " + kOwnerA + " 1 t(0)",
        "GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\ng h:9092 (1) range Stable 2",
    };
    for (const QString& table : tables) {
        for (const QString prefix : {"2024-03-01T10:00:00Z ", "2024-03-01 10:00:00,123 [main] INFO "}) {
            const QString logged = prefix + QString(table).replace('\n', '\n' + prefix);
            EXPECT_EQ(stateOf(kOneTopic + logged), stateOf(kOneTopic + table)) << logged.toStdString();
        }
    }
}

TEST(PasteShapes, ABlankCellIsFoundByItsPlace) {
    EXPECT_THAT(
        outcomeOf("TOPIC  PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG  CONSUMER-ID  HOST  CLIENT-ID\n"
                  "t      0                          9                    -            -     -\n"),
        HasSubstr(R"("committed":{}}},"partitions":{"t-0":{"high_watermark":9}})"));
}

TEST(PasteShapes, WhatIsNotReadIsReportedBesideWhatIs) {
    const std::vector<std::pair<QString, const char*>> cases{
        {"GROUP TOPIC PARTITION NEW-OFFSET\ng t 0 5\n", "line 1: a table with the columns GROUP TOPIC"},
        {"Partition | Position | End | Lag\n0 | 5 | 9 | 4\n", "line 1: a table with the columns PARTITION"},
        {R"({"topic":"t","partitions":[{"partition":0}]})"
         "\n",
         "line 1: JSON is not read"},
        {kOffsetsHeader + "g t 0 5,00 9,00 4,00 - - -\n", "line 2: this row does not fit"},
        {kOffsetsHeader + "g t 0 7 5 9 4 " + kOwnerA + '\n', "line 2: this row does not fit"},
        {kOffsetsHeader + QString(kTwoRows).replace('\n', ' ') + '\n', "line 2: this row does not fit"},
        {"GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG\n" + kTwoRows,
         "line 2: this row does not fit"},
    };
    for (const auto& [text, report] : cases) {
        EXPECT_THAT(outcomeOf(text), AllOf(HasSubstr("refused: "), HasSubstr(report)));
        EXPECT_THAT(outcomeOf(text + kOneTopic), HasSubstr(report));
    }
    EXPECT_THAT(outcomeOf(kOffsetsHeader + "xxx xxx xxx xxx\n" + kOneTopic), HasSubstr("not read: line 2."));
}

TEST(PasteShapes, AnEllipsisExcusesMissingPartitions) {
    EXPECT_THAT(
        outcomeOf("Topic: u PartitionCount: 9 ReplicationFactor: 1 Configs:\n" + kOneTopic + "...\n"),
        AllOf(HasSubstr("Topic u: 9 partitions"), HasSubstr("lacks the replicas of some partitions of u")));
}

TEST(PastedState, AnOfflinePartitionStartsOfflineWithItsElr) {
    const Import import(PasteReader::read(
        "Topic: t Partition: 0 Leader: none Replicas: 0,1,2 Isr: Elr: 1,2 LastKnownElr: 2\n" + kOneTopic));
    EXPECT_THAT(import.json(), HasSubstr(R"("t-0":{"leader":null,"replicas":[0,1,2],"isr":[],"elr":[1,2]})"));
    EXPECT_EQ(import.scenario().setup.topics[0].isrs[0], Brokers());
    EXPECT_EQ(import.scenario().setup.topics[0].elrs[0], (Brokers{{1}, {2}}));
    const SharedSnapshot later = snapshotOf(import.scenario(), 30s);
    EXPECT_EQ(later->metadata.find(later->names->idOf({"t", 0}))->leader, std::nullopt);
}

TEST(PastedState, AShareGroupStartsWithItsMembersAndStartOffsets) {
    const Import import(PasteReader::read("GROUP TOPIC PARTITION START-OFFSET LAG\ns t 0 7 3\n\n"
                                          "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS ASSIGNMENT\n"
                                          "s m /h a 1 t:0\ns n /h b 1 t:0\n"));
    EXPECT_THAT(import.json(), HasSubstr(R"("assignment":{"m":["t-0"],"n":["t-0"]})"));
    EXPECT_THAT(import.json(), HasSubstr(R"("start_offsets":{"t-0":7})"));
    EXPECT_EQ(import.scenario().setup.cluster.kafka, &KafkaVersion::latest());
    EXPECT_EQ(snapshotOf(import.scenario(), 20s)->groups.front().totals.processed, 3);
}

TEST(PastedState, ABrokerThatIsStillCopyingIsUp) {
    const Import import(PasteReader::read(
        "Topic: t Partition: 0 Leader: 0 Replicas: 0,2,1 Isr: 0,1 Adding Replicas: 2 Removing Replicas: 1"));
    EXPECT_EQ(import.scenario().setup.cluster.down, Brokers());
    EXPECT_EQ(import.findings(), Findings());
    EXPECT_EQ(PasteFindings::remarksOn(import.paste()), QStringList{"Being reassigned: t-0."});
}

TEST(PastedState, ATableWithoutOwnersDoesNotShowThatThereAreNone) {
    const QString cropped = "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG\ng t 0 5 9 4\n";
    EXPECT_THAT(outcomeOf(cropped), AllOf(Not(HasSubstr("nobody owns")), HasSubstr("so they are unknown")));
    EXPECT_THAT(
        outcomeOf(cropped +
                  "\nGROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\ng h:9092 (1) range Stable 2"),
        AllOf(Not(HasSubstr("nobody owns")), HasSubstr("does not say who owns what")));
    EXPECT_THAT(outcomeOf("Consumer group 'g' has no active members.\n" + cropped),
                HasSubstr("nobody owns t-0"));
}

TEST(PastedState, CountedPartitionsAreDealtOut) {
    const Import import(PasteReader::read(
        "GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS\ng a-1 /h a 3\ng b-1 /h b 1\ng c-1 /h c 0\n"));
    EXPECT_EQ(import.scenario().setup.topics[0].partitions, 4);
    EXPECT_THAT(summariesOf(import.findings()), testing::ElementsAre("skew a", "idle-members c"));
    EXPECT_THAT(import.notes().toStdString(),
                AllOf(HasSubstr("dealt out in order"), Not(HasSubstr("highest"))));
    const SharedSnapshot later = snapshotOf(import.scenario(), 30s);
    EXPECT_EQ(later->groups[0].consumers[0].partitionsOwned, 3);
    EXPECT_EQ(later->groups[0].consumers[2].partitionsOwned, 0);
}

TEST(PastedState, MadeUpReplicasLieOnBrokersThatAreUp) {
    const Import import(PasteReader::read("Topic: u Partition: 4 Leader: 1 Replicas: 1,2,3 Isr: 1,2\n" +
                                          kOffsetsHeader + kTwoRows));
    EXPECT_THAT(import.notes().toStdString(), AllOf(HasSubstr("to be down: broker-2 (3 in the text)."),
                                                    HasSubstr("made-up replicas of t-0..1, u-0..3")));
    const SharedSnapshot start = snapshotOf(import.scenario(), 0s);
    for (const PartitionName& name : {PartitionName{"u", 0}, {"u", 2}, {"t", 1}}) {
        const PartitionMetadata& state = *start->metadata.find(start->names->idOf(name));
        EXPECT_THAT(state.replicas, testing::UnorderedElementsAre(BrokerId{0}, BrokerId{1}));
        EXPECT_EQ(state.isr, state.replicas);
    }
}

TEST(PastedState, OnlyTheLogEndsThatAreLackingAreSaidToBe) {
    EXPECT_THAT(outcomeOf(kOffsetsHeader + kTwoRows + "g t 2 12 - - - - -\ng t 3 - - - - - -\n"),
                AllOf(HasSubstr("lacks the log end of t-2, so the highest commit"),
                      HasSubstr("lacks log ends of t-3, so those logs start empty")));
}

TEST(PastedState, AReassignmentIsFoundBesideOtherTrouble) {
    const Import import(
        PasteReader::read("Topic: t Partition: 0 Leader: 0 Replicas: 2,0,1 Isr: 0 Adding Replicas: 2"));
    EXPECT_THAT(summariesOf(import.findings()), testing::ElementsAre("under-replicated"));
    EXPECT_EQ(PasteFindings::remarksOn(import.paste()), QStringList{"Being reassigned: t-0."});
}

TEST(PastedState, TheStartOfALogIsSaidToBeLeftOut) {
    EXPECT_THAT(
        outcomeOf("TOPIC PARTITION CURRENT-OFFSET LOG-START-OFFSET LOG-END-OFFSET LAG\nt 0 5 2 9 4\n"),
        HasSubstr("LOG-START-OFFSET is left out"));
}

TEST(PastedState, AValueThatIsNotModelledIsLeftOut) {
    EXPECT_THAT(
        outcomeOf("Topic: u PartitionCount: 1 ReplicationFactor: 1 Configs: cleanup.policy=,segment.ms=9\n" +
                  kOneTopic),
        HasSubstr("not modelled: cleanup.policy=."));
}

TEST(PastedState, AReconcilingGroupGoesOnToGiveOutItsPartitions) {
    const Import import(PasteReader::read("Warning: Consumer group 'g' is rebalancing.\n\n" + kOffsetsHeader +
                                          "g t 0 5 9 4 Ab3/fQ1JQ9y0n4Yt8bKx+A /192.0.2.7 rdkafka\n"
                                          "g t 1 5 9 4 - - -\n"));
    EXPECT_THAT(import.json(), HasSubstr(R"("type":"consumer","state":"Reconciling")"));
    EXPECT_NE(snapshotOf(import.scenario(), 0s)->groups[0].state, GroupState::Stable);
    const SharedSnapshot later = snapshotOf(import.scenario(), 30s);
    EXPECT_EQ(later->groups[0].state, GroupState::Stable);
    EXPECT_EQ(later->groups[0].consumers[0].partitionsOwned, 2);
}

TEST(PastedState, AMemberThatIsNotAtItsTargetShowsThatTheGroupReconciles) {
    EXPECT_THAT(outcomeOf("GROUP CONSUMER-ID HOST CLIENT-ID #PARTITIONS CURRENT-EPOCH CURRENT-ASSIGNMENT "
                          "TARGET-EPOCH TARGET-ASSIGNMENT\ng m /h a 2 5 t:0,1 6 t:0\ng n /h b 0 6 - 6 t:1"),
                AllOf(HasSubstr(R"("epoch":6,"state":"Reconciling")"), HasSubstr("g is at epoch 6"),
                      HasSubstr("b: joins at the start")));
}

TEST(PastedState, TheGenerationAndTheLeaderAreListedAsAssumed) {
    const Import import(PasteReader::read(kOffsetsHeader + kTwoRows));
    EXPECT_THAT(import.summary().toStdString(),
                AllOf(Not(HasSubstr("generation")), Not(HasSubstr("leader"))));
    EXPECT_THAT(import.assumptions().join(' ').toStdString(), HasSubstr("starts in generation 1, led by a."));
}

TEST(PastedState, AStateAloneGivesAGroupOnAMadeUpTopic) {
    EXPECT_THAT(
        outcomeOf("GROUP COORDINATOR (ID) ASSIGNMENT-STRATEGY STATE #MEMBERS\ng h:9092 (1) range Stable 2"),
        AllOf(HasSubstr("Group g · Stable · range"), HasSubstr("it is taken to read unnamed-topic")));
}

TEST(PastedState, LongNamesStillGiveAScenario) {
    const QString topic(limits::kNameLength, 't');
    const QString client(limits::kNameLength + 1, 'c');
    constexpr int kPartitions = 20'000;
    QString text = kOffsetsHeader;
    for (int partition = 0; partition < kPartitions; ++partition) {
        text += filled("g %1 %2 5 9 4 %3-%4 /h %3\n", topic, partition, client, partition % 2);
    }
    const Import import(PasteReader::read(text));
    EXPECT_EQ(import.scenario().setup.groups[0].committed.size(), kPartitions);
    EXPECT_THAT(import.notes().toStdString(), HasSubstr("too long for a scenario"));
}

} // namespace

} // namespace lab::test
