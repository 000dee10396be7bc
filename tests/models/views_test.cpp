#include "models/features/assignment/assignment_csv.h"
#include "models/features/offsets/offsets_topic.h"
#include "models/features/timeline/timeline_marks.h"
#include "models/story/captions.h"
#include "models/story/narration.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Classroom kKill{.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"};

TEST(Snapshot, ADeadMemberKeepsItsPartitionsUnread) {
    const SharedSnapshot snapshot = kKill.snapshotAt(48s);
    const GroupView& group = snapshot->groups[0];
    EXPECT_TRUE(group.consumers[0].isAbsent);
    EXPECT_EQ(Captions::status(group.consumers[0]), "killed at 0:20");
    EXPECT_EQ(group.partitions[0].owner, 0U);
    EXPECT_TRUE(group.partitions[0].isStranded);
    EXPECT_GT(group.partitions[0].lag, 40);
    EXPECT_TRUE(group.partitions[3].isRead);
    EXPECT_LT(group.partitions[3].lag, 8);
}

TEST(Snapshot, TheLaneOfAPartitionFollowsItsReaders) {
    const SharedSnapshot snapshot = kKill.snapshotAt(90s);
    const std::vector<ReaderSpan>& lane = snapshot->groups[0].history.lanes.begin()->second;
    ASSERT_EQ(lane.size(), 3U);
    EXPECT_THAT((std::array{lane[0].reader, lane[1].reader, lane[2].reader}),
                ElementsAre(0U, std::nullopt, 1U));
    EXPECT_EQ(lane[1].from, kStart + 20s);
}

TEST(Snapshot, LagSamplesThinOutInALongRun) {
    const SharedSnapshot snapshot = kKill.snapshotAt(1h);
    const ChunkedList<LagSample>& lag = snapshot->groups[0].history.lag;
    EXPECT_THAT(lag.size(), AllOf(testing::Ge(1024U), testing::Le(2048U)));
    EXPECT_EQ(lag[1].at - lag[0].at, lag.back().at - lag[lag.size() - 2].at);
}

TEST(Timeline, MarksTheKillAndTheComingEndOfTheSession) {
    const SharedSnapshot snapshot = kKill.snapshotAt(48s);
    const std::vector<TimelineMark> marks =
        TimelineMarks::between(*snapshot, &snapshot->groups.front(), kStart, kStart + 90s);
    ASSERT_EQ(marks.size(), 2U);
    EXPECT_EQ(marks[0].text, "C0 killed");
    EXPECT_EQ(marks[1].text, "session of C0 ends");
    EXPECT_NEAR(toSeconds(marks[1].at), 63, 0.1);
}

TEST(OffsetsTopic, OnlyTheNewestRecordOfAKeyIsCurrent) {
    const SharedSnapshot snapshot = Classroom{.partitions = 1, .consumers = "C0"}.snapshotAt(15s);
    const std::vector<OffsetsRow> rows = OffsetsTopic::latestRows(snapshot->groups[0].offsetsLog, 10);
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[0].key, "[test, first, 0]");
    EXPECT_EQ(rows[2].value, "generation 1, range, 1 member");
    EXPECT_THAT((std::array{rows[0].isSuperseded, rows[1].isSuperseded, rows[2].isSuperseded}),
                ElementsAre(false, true, false));
}

TEST(Narration, TellsARestartedConsumerFromItsOldProcess) {
    EXPECT_THAT(
        narrationOf({.actions = "{at: 10s, do: kill, target: C0}, {at: 20s, do: start, target: C0}"}, 30s),
        AllOf(HasSubstr("C0 has joined"), HasSubstr("the old process of C0 is silent")));
}

TEST(Narration, NamesTheSettingThatIsResponsible) {
    EXPECT_THAT(narrationOf(kKill, 2s), HasSubstr("group.initial.rebalance.delay.ms"));
    EXPECT_THAT(narrationOf(kKill, 15s), HasSubstr("heartbeat.interval.ms"));
    EXPECT_THAT(narrationOf(kKill, 48s),
                AllOf(HasSubstr("45 s"), HasSubstr("session.timeout.ms"), HasSubstr("first-0..2")));
    EXPECT_THAT(narrationOf(kKill, 70s), HasSubstr("C1 has 4, C2 has 3"));
    EXPECT_THAT(narrationOf({.partitions = 2}, 15s), HasSubstr("Nothing is left for C2"));
    EXPECT_THAT(narrationOf({.actions = "{at: 10s, do: add-partitions, topic: first, partitions: 8}"}, 15s),
                AllOf(HasSubstr("first-7"), HasSubstr("metadata.max.age.ms")));
    EXPECT_THAT(
        narrationOf({.actions = "{at: 20s, do: kill, target: C0}, {at: 25s, do: start, target: C0}"}, 40s),
        HasSubstr("waits another 24 s"));
    const Classroom slow{.config = "max.poll.interval.ms: 10000",
                         .consumers = "{name: C0, processing-time: 30s}",
                         .actions = "{at: 10s, do: produce, target: P0}"};
    EXPECT_THAT(narrationOf(slow, 15s), HasSubstr("unless it calls poll()"));
    EXPECT_THAT(narrationOf(slow, 25s), HasSubstr("Its commit will fail"));
}

TEST(Csv, NamesStayText) {
    const SharedSnapshot snapshot =
        Classroom{.partitions = 2, .consumers = R"("=1+1", "a,\"b\"")"}.snapshotAt(10s);
    EXPECT_EQ(assignmentCsv(*snapshot, snapshot->groups).toStdString(),
              "\xEF\xBB\xBFtopic,partition,member,group,being_read,lag,target\r\n"
              "first,0,'=1+1,test,true,0,\r\n"
              "first,1,\"a,\"\"b\"\"\",test,true,0,\r\n");
}

Classroom thawingTooLate(const QString& consumers) {
    return {.partitions = 4,
            .producer = "rate: 2",
            .config = "max.poll.interval.ms: 10000",
            .consumers = consumers,
            .actions = "{at: 15s, do: freeze, target: C0}, {at: 40s, do: thaw, target: C0}"};
}

TEST(Narration, DoesNotBlameABatchForAFreeze) {
    const Classroom room = thawingTooLate("C0, C1");
    EXPECT_THAT(narrationOf(room, 40100ms), HasSubstr("C0 stayed away from poll()"));

    const Failure failure = room.snapshotAt(60s)->cluster.history.failures.at(0);
    EXPECT_FALSE(failure.returned);
    EXPECT_TRUE(failure.detected && failure.replaced && failure.readAgain);
}

TEST(Narration, DoesNotSayThatAMemberLeftWhichWasRemovedInARebalance) {
    const Classroom room{.config = "group.protocol: consumer, max.poll.interval.ms: 10000",
                         .consumers = "{name: C0, processing-time: 5s}, {name: C1, start: 12s}",
                         .actions = "{at: 14s, do: produce, target: P0}, {at: 16s, do: freeze, target: C0}"};
    EXPECT_THAT(narrationOf(room, 25100ms), HasSubstr("C0 did not answer the last rebalance in time"));
}

TEST(Narration, TellsOfPartitionsThatAStaticMemberLostAndGotBack) {
    const Classroom room = thawingTooLate("{name: C0, config: {group.instance.id: a}}, C1");
    EXPECT_THAT(narrationOf(room, 41s), HasSubstr("without a last commit"));
}

TEST(Pipeline, AFetchThatWaitsForAConnectionIsNotInFlight) {
    const Scenario scenario = Classroom{.config = "retry.backoff.ms: 0",
                                        .consumers = "C0",
                                        .actions = "{at: 8s, do: kill, target: broker-0}, "
                                                   "{at: 8s, do: kill, target: broker-1}, "
                                                   "{at: 8s, do: kill, target: broker-2}"}
                                  .scenario();
    const Watch watch{.consumer = "C0"};
    EXPECT_EQ(snapshotOf(scenario, 7s, watch)->pipeline.value().fetches.size(), 3);
    for (const Duration time : {20s, 30s, 40s}) {
        EXPECT_TRUE(snapshotOf(scenario, time, watch)->pipeline.value().fetches.empty());
    }
}

} // namespace
} // namespace lab::test
