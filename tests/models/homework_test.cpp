#include "models/homework/marking.h"
#include "models/io/files.h"
#include "models/lesson/attempt.h"
#include "models/lesson/lesson_draft.h"
#include "models/lesson/lesson_reader.h"
#include "models/lesson/playthrough.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;

/// They are kept out of the program, where students would find them.
const std::map<QString, Solution>& knownSolutions() {
    static const std::map<QString, Solution> solutions{
        {"fewer-requests", {{"linger.ms", "250"}, {"batch.size", "16384"}}},
        {"write-once", {{"acks", "all"}, {"enable.idempotence", "true"}}},
        {"even-load", {{"strategy", "cooperative-sticky"}}},
        {"quick-takeover", {{"session.timeout.ms", "15s"}}},
        {"slow-batches", {{"max.poll.records", "100"}}},
        {"keep-up", {{"partitions", "5"}, {"consumers", "5"}}},
        {"skip-nothing",
         {{"auto.offset.reset", "earliest"}, {"commit", "after-processing"}, {"max.poll.records", "10"}}},
        {"survive-a-broker", {{"replication-factor", "3"}, {"acks", "all"}, {"min.insync.replicas", "2"}}},
        {"hide-the-aborted", {{"isolation.level", "read_committed"}, {"transaction.timeout.ms", "12s"}}},
        {"smooth-deploy", {{"static-membership", "on"}}},
    };
    return solutions;
}

Challenge withoutTraffic(Challenge challenge) {
    for (Challenge::Case& each : challenge.cases) {
        std::erase_if(each.scenario.actions,
                      [](const TimedAction& timed) { return std::holds_alternative<Produce>(timed.action); });
        for (ProducerSpec& producer : each.scenario.setup.producers) {
            producer.rate = 0;
        }
    }
    return challenge;
}

class EachChallenge : public testing::TestWithParam<int> {};

TEST_P(EachChallenge, FailsAtFirstAndIsSolvedOnlyWithItsTraffic) {
    const QString id = Course::challengeIds().at(GetParam());
    const SharedChallenge challenge = Course::challenge(id);
    EXPECT_FALSE(Attempt::of(challenge, {}, ignoreProgress).isSolved());
    EXPECT_TRUE(Attempt::of(challenge, knownSolutions().at(id), ignoreProgress).isSolved());
    const auto silent = std::make_shared<const Challenge>(withoutTraffic(*challenge));
    EXPECT_FALSE(Attempt::of(silent, knownSolutions().at(id), ignoreProgress).isSolved());
    EXPECT_TRUE(hasChinese(challenge->hints.at(1).versions.at(Language::Chinese)));
}

INSTANTIATE_TEST_SUITE_P(Course, EachChallenge, testing::Range(0, 10));

TEST(Challenges, ShowTheCaseThatFailed) {
    const Attempt attempt =
        Attempt::of(Course::challenge("quick-takeover"), {{"session.timeout.ms", "6s"}}, ignoreProgress);
    EXPECT_EQ(attempt.describeMiss(1), "C1 pauses for 10 s: the run with seed 1 gave session-timeout.");
    EXPECT_EQ(attempt.runToShow().actions.size(), 2U);
}

TEST(Homework, OfVersion1IsMarkedByRunningItAgain) {
    const QTemporaryDir folder;
    Files::write(folder.filePath("a.json"),
                 "\xEF\xBB\xBF"
                 R"({"version": 1, "student": "=A", "predictions": {"range": {"1": "b", "2": "A"}},)"
                 "\r\n"
                 R"("solutions": {"even-load": {"strategy": "cooperative-sticky"}, "../a.yaml": {}}})");
    Files::write(
        folder.filePath("b.json"),
        R"({"version": 1, "student": "B", "score": 100, "solutions": {"even-load": {"consumers": "1"}}})");
    Files::write(folder.filePath("c.json"), "[]");
    EXPECT_THAT(
        Marking::of(folder.path(), {}, ignoreProgress).csv().toStdString(),
        AllOf(HasSubstr(
                  "student,file,kind,id,score,out_of,note\r\n'=A,a.json,total,,2,4,../a.yaml was not marked"),
              HasSubstr("'=A,a.json,lesson,range,1,3,Not answered: 1"),
              HasSubstr("'=A,a.json,challenge,even-load,1,1,"), HasSubstr("B,b.json,total,,0,4,"),
              HasSubstr("B,b.json,challenge,even-load,0,1,consumers may not be changed"),
              HasSubstr(",c.json,total,,0,4,")));
}

TEST(Homework, IsReadAsItWasWritten) {
    const Homework homework{"张三 \"3\"", {{"range", {{"1", "B"}}}}, {{"mine.yaml", {{"acks", "all"}}}}};
    EXPECT_EQ(Homework::parse(QString::fromUtf8(homework.json())), homework);
}

TEST(LessonDraft, ReplaysTheMomentsThatItWasMadeOf) {
    const Classroom room{
        .consumers = "C0, C1, {name: C2, start: 22s}",
        .actions = "{at: 15s, do: kill, target: C0}, {at: 20s, do: produce, target: P0, value: '{a}'}"};
    Scenario other = room.scenario();
    other.setup.topics[0].partitions = 2;
    const std::vector moments{snapshotOf(room.scenario(), 10s), snapshotOf(room.scenario(), 30s),
                              snapshotOf(other, 16s)};
    LessonDraft draft("Mine");
    for (const SharedSnapshot& moment : moments) {
        draft.add(viewType("offsets"), {.snapshot = moment}, "Look: {now()}\n\n- here");
    }
    const Playthrough played(
        std::make_shared<const Lesson>(LessonReader::read(parseYaml(QString::fromUtf8(draft.yaml())))),
        std::nullopt, ignoreProgress);
    for (std::size_t step = 0; step < moments.size(); ++step) {
        EXPECT_EQ(played.scene(step).time(), moments[step]->now);
        EXPECT_EQ(played.scene(step).data.snapshot->groups[0].totals.processed,
                  moments[step]->groups[0].totals.processed);
        EXPECT_EQ(played.scene(step).isFresh, step != 1);
    }
    EXPECT_EQ(played.scene(1).scenario().actions, room.scenario().actions);
    EXPECT_EQ(played.scene(1).view, viewType("offsets"));
}

TEST(Chinese, HasSpacesOnlyAroundLatinLettersAndDigits) {
    const InLanguage chinese(Language::Chinese);
    EXPECT_EQ(filled("每%1 发送 %2到%3", 3s, "消息", "C0"), "每 3 秒发送消息到 C0");
    EXPECT_EQ(filled("%1 %2", "消费者", "组"), "消费者 组");
    EXPECT_EQ(Words::partitionList(std::vector<PartitionName>{{"first", 0}, {"first", 1}, {"first", 2}}),
              "first-0～2");
}

} // namespace

} // namespace lab::test
