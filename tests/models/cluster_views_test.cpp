#include "broker/kafka/storage/file_format.h"
#include "models/features/log/log_story.h"
#include "models/features/replicas/reassignment_plan.h"
#include "models/features/throughput/throughput.h"
#include "models/features/timeline/cluster_spans.h"
#include "models/features/timeline/timeline_csv.h"
#include "models/io/errors.h"
#include "models/io/files.h"
#include "models/report/log_dir.h"
#include "models/scenario/scenario_file.h"
#include "models/story/narration.h"
#include "tests/support/batches.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string narrateCluster(const QString& name, Duration time) {
    return Narration::ofCluster(*snapshotOf(example(name), time)).toStdString();
}

std::string tellLookup(const Snapshot& snapshot, const LogCursor& cursor) {
    const LogPage page(*snapshot.log, snapshot.metadata.configOf(snapshot.log->partition.topic), cursor);
    return LogStory(snapshot).lookup(page, cursor).toStdString();
}

TEST(ClusterView, ADivergentTailShowsUntilItIsCut) {
    const auto oldLeaderAt = [](Duration time) {
        return *snapshotOf(example("lose-records-with-acks-1"), time)->cluster.partitions[0].on(BrokerId{1});
    };
    EXPECT_EQ(oldLeaderAt(20s).divergesAt, std::nullopt);
    EXPECT_EQ(oldLeaderAt(40s).divergesAt, 29);
    EXPECT_EQ(oldLeaderAt(55s).divergesAt, std::nullopt);
    EXPECT_EQ(oldLeaderAt(55s).recentTruncation.value().from, 43);
}

TEST(ClusterView, TheLeaderLaneFollowsAFailover) {
    const auto lane = leaderLaneOf(*snapshotOf(example("kill-a-broker"), 90s), {kFirstUserTopic, 0});
    std::vector<std::tuple<int, bool, std::size_t>> states;
    for (const auto& [from, to, state] : lane) {
        states.emplace_back(state.leader.value().value, state.isServed, state.isr.size());
    }
    EXPECT_THAT(states, ElementsAre(std::tuple(0, true, 3), std::tuple(0, false, 3), std::tuple(1, true, 2),
                                    std::tuple(1, true, 3), std::tuple(0, true, 3)));
    EXPECT_EQ(lane[1].from, kStart + 20s);
}

TEST(ClusterView, AFailureHasItsPhasesAndItsLoss) {
    const SharedSnapshot snapshot = snapshotOf(example("lose-records-with-acks-1"), 75s);
    ASSERT_EQ(snapshot->cluster.history.failures.size(), 1U);
    const Failure& failure = snapshot->cluster.history.failures[0];
    EXPECT_NEAR(toSeconds(failure.detected.value()), 22 + 8, 1);
    EXPECT_GT(failure.readAgain, failure.replaced);
    EXPECT_EQ(failure.lost, snapshot->producers[0].totals.lost);
    EXPECT_THAT(failoverCsv(*snapshot).toStdString(), testing::EndsWith(",14,0\r\n"));
}

TEST(ClusterView, AFailureEndsWhenItsNodeIsWellHoweverThatIsSpelled) {
    const SharedSnapshot snapshot =
        Classroom{
            .actions =
                "{at: 10s, do: cut, target: controller, from: broker-0}, {at: 12s, do: heal, target: "
                "broker-0}, {at: 20s, do: kill, target: broker-0}, {at: 21s, do: heal, target: broker-0}"}
            .snapshotAt(40s);
    const std::vector<Failure>& failures = snapshot->cluster.history.failures;
    ASSERT_EQ(failures.size(), 2U);
    EXPECT_EQ(failures[0].returned, kStart + 12s);
    EXPECT_EQ(failures[1].returned, std::nullopt);
}

TEST(ClusterView, AFailureOutlastsAResetButIsNotBlamedForIt) {
    const SharedSnapshot snapshot =
        Classroom{
            .actions =
                "{at: 10s, do: stop, target: C0}, {at: 14s, do: stop, target: C1}, "
                "{at: 18s, do: stop, target: C2}, {at: 20s, do: reset-offsets, group: test, to: earliest}, "
                "{at: 22s, do: start, target: C0}"}
            .snapshotAt(40s);
    const Failure& last = snapshot->cluster.history.failures.back();
    EXPECT_TRUE(last.replaced);
    EXPECT_EQ(last.repeated, 0);
}

Classroom consumerAndThenItsCoordinatorKilled() {
    return {.producer = "rate: 10",
            .actions = "{at: 9s, do: kill, target: C0}, {at: 27s, do: kill, target: coordinator(test)}"};
}

TEST(Failures, ThatOfALeaderEndsWhenANewControllerKeepsIt) {
    const QString file = sourcePath("tests/data/campaign/leader-restarts-without-a-controller.yaml");
    const SharedSnapshot snapshot = snapshotOf(ScenarioFile::load(file).scenario, 30s);
    const Failure& restart = snapshot->cluster.history.failures.at(1);
    EXPECT_EQ(restart.node, nodeOf(BrokerId{2}));
    EXPECT_NEAR(toSeconds(restart.replaced.value()), 14.25, 0.05);
}

TEST(Failures, WhatADeadConsumerHadNotCommittedIsNotPutDownToABroker) {
    const SharedSnapshot snapshot = consumerAndThenItsCoordinatorKilled().snapshotAt(100s);
    const std::vector<Failure>& failures = snapshot->cluster.history.failures;
    ASSERT_EQ(failures.size(), 2);
    EXPECT_GT(failures[0].repeated, 30);
    EXPECT_EQ(failures[0].repeated, snapshot->groups[0].totals.duplicates);
    EXPECT_EQ(failures[1].repeated, 0);
}

TEST(Narration, TellsThatANewCoordinatorWaitsAgainAndThatABrokerIsStillOut) {
    const auto tell = [](Duration time) {
        const SharedSnapshot snapshot = consumerAndThenItsCoordinatorKilled().snapshotAt(time);
        return Narration::of(*snapshot, snapshot->groups[0]).toStdString();
    };
    EXPECT_THAT(tell(20s), HasSubstr("from the last heartbeat"));
    EXPECT_THAT(tell(50s), HasSubstr("A new coordinator took over at 0:3"));
    EXPECT_THAT(tell(200s), HasSubstr("because of it: 39 records. broker-0 is out of sync"));
}

TEST(ClusterNarration, ExplainsWhyRecordsDoNotFlowThoughThereIsALeader) {
    const auto tell = [](const Classroom& room) {
        return Narration::ofCluster(*room.snapshotAt(25s)).toStdString();
    };
    EXPECT_THAT(tell({.actions = "{at: 10s, do: freeze, target: broker-1}"}),
                HasSubstr("clients still wait for broker-1"));
    EXPECT_THAT(tell({.actions = "{at: 10s, do: cut, target: broker-1, from: controller}"}),
                HasSubstr("does not know that it no longer leads first-1"));
    EXPECT_THAT(tell({.producer = "rate: 1", .topic = "cleanup.policy: compact"}),
                HasSubstr("without a key"));
}

TEST(ClusterNarration, TellsOfTheIsrWhenNoPartitionOnViewChangesItsLeader) {
    const Classroom room{.partitions = 1, .actions = "{at: 10s, do: kill, target: broker-2}"};
    EXPECT_THAT(Narration::ofCluster(*room.snapshotAt(22s)).toStdString(),
                HasSubstr("broker-2 is out of sync (OSR)"));
}

TEST(ClusterNarration, NamesTheSettingThatIsResponsible) {
    EXPECT_THAT(narrateCluster("kill-a-broker", 24s),
                AllOf(HasSubstr("broker.session.timeout.ms"), HasSubstr("first-0, first-3")));
    EXPECT_THAT(narrateCluster("kill-a-broker", 32s), HasSubstr("broker-1 leads first-0"));
    EXPECT_THAT(narrateCluster("kill-a-broker", 60s), HasSubstr("leader.imbalance.check.interval.seconds"));
    EXPECT_THAT(narrateCluster("kill-the-zookeeper-controller", 30s),
                AllOf(HasSubstr("nobody can elect"), HasSubstr("zookeeper.session.timeout.ms")));
    EXPECT_THAT(narrateCluster("kill-the-zookeeper-controller", 40s),
                HasSubstr("first to claim /controller"));
    EXPECT_THAT(narrateCluster("lose-records-with-acks-1", 18s), HasSubstr("replica.lag.time.max.ms"));
    EXPECT_THAT(narrateCluster("lose-records-with-acks-1", 35s), HasSubstr("lacks 14 records"));
    EXPECT_THAT(narrateCluster("lose-records-with-acks-1", 55s), HasSubstr("from 43 to 29"));
}

TEST(LogStory, SaysWhyAHalfExpiredSegmentStays) {
    const SharedSnapshot snapshot = snapshotOf(example("segments-and-retention"), 125s);
    EXPECT_EQ(LogStory(*snapshot).stateOf(0), "partly expired");
    EXPECT_THAT(LogStory(*snapshot).cleanup().toStdString(),
                AllOf(HasSubstr("before offset 324"), HasSubstr("expires, at 2:16")));
}

TEST(LogStory, StepsThroughALookup) {
    const SharedSnapshot snapshot = snapshotOf(example("segments-and-retention"), 125s);
    EXPECT_THAT(tellLookup(*snapshot, {.wanted = 330, .step = LookupStep::Segment}), HasSubstr("is 288"));
    EXPECT_THAT(tellLookup(*snapshot, {.wanted = 330, .step = LookupStep::IndexEntry}),
                HasSubstr("offset 327, at position 6630"));
    EXPECT_THAT(tellLookup(*snapshot, {.wanted = 330}), HasSubstr("to position 7140"));
    EXPECT_THAT(tellLookup(*snapshot, {.wanted = 5}), HasSubstr("has been deleted"));
    EXPECT_THAT(tellLookup(*snapshot, {.wanted = 999}), HasSubstr("not been written"));
    EXPECT_THAT(tellLookup(*snapshotOf(example("compaction"), 61s), {.wanted = 1}),
                HasSubstr("a reader gets 3"));
}

TEST(LogPage, ALongScanShowsBothItsEnds) {
    const SharedSnapshot snapshot = snapshotOf(example("segments-and-retention"), 125s);
    const std::vector<LogRow> rows =
        LogPage(*snapshot->log, snapshot->metadata.configOf(kFirstUserTopic), {.wanted = 339}).rows(6);
    ASSERT_EQ(rows.size(), 6U);
    EXPECT_EQ(rows[0].offset, 327);
    EXPECT_EQ(rows[1].kind, LogRow::Kind::Gap);
    EXPECT_EQ(rows[4].offset, 339);
    EXPECT_EQ(rows[4].kind, LogRow::Kind::Found);

    const SharedSnapshot compacted = snapshotOf(example("compaction"), 120s);
    EXPECT_EQ(LogPage(*compacted->log, compacted->metadata.configOf(kFirstUserTopic), {.wanted = 7})
                  .rows(1)
                  .at(0)
                  .offset,
              3);
}

TEST(Throughput, EachRecordIsCountedOnceOnEachSide) {
    const SharedSnapshot snapshot =
        Classroom{.actions = "{at: 10s, do: produce, target: P0, count: 70}"}.snapshotAt(20s);
    const auto totals = [&](Measure measure, TrafficUnit unit) {
        std::vector<std::int64_t> found;
        for (const ThroughputPlot::Series& series : ThroughputPlot::of(*snapshot, measure, unit).series) {
            found.push_back(series.total);
        }
        return found;
    };
    EXPECT_THAT(totals(Measure::Sent, TrafficUnit::Bytes), ElementsAre(7000));
    EXPECT_THAT(totals(Measure::Stored, TrafficUnit::Records), ElementsAre(70));
    EXPECT_THAT(totals(Measure::Received, TrafficUnit::Records), ElementsAre(30, 20, 20));
    EXPECT_EQ(snapshot->cluster.traffic.bytesToFollowers, 2 * snapshot->cluster.traffic.appendedBytes);
}

TEST(ReassignmentPlan, MovesOrSwapsAReplicaAndReportsTheCopy) {
    const SharedSnapshot snapshot = snapshotOf(example("six-brokers"), 25s);
    const TopicPartition second{kFirstUserTopic, 1};
    EXPECT_EQ(ReassignmentPlan::move(*snapshot, second, {2}, {5}).replicas, (Brokers{{1}, {5}, {3}}));
    EXPECT_EQ(ReassignmentPlan::move(*snapshot, second, {1}, {3}).replicas, (Brokers{{3}, {2}, {1}}));
    EXPECT_THAT(ReassignmentPlan::verify(*snapshot, {{"first", 0}, {{3}, {4}, {5}}}).toStdString(),
                testing::StartsWith("copying: B3 5"));
    EXPECT_THROW(ReassignmentPlan::generate(*snapshot, second.topic, {{0}}, 2), InputError);
}

TEST(LogDir, ReplacesItsOwnFilesAndNobodyElses) {
    const QTemporaryDir folder;
    const auto writeAt = [&](Duration time) {
        World world(example("segments-and-retention"));
        world.advanceTo(kStart + time);
        LogDir::write(world, folder.path(), [](double /*fraction*/) {});
    };
    const QDir replica(folder.filePath("broker-2/first-0"));
    writeAt(10s);
    writeAt(125s);
    ASSERT_EQ(replica.entryList({"*.log"}).front(), "00000000000000000288.log");
    EXPECT_EQ(decodeBatches(readBytes(replica.filePath("00000000000000000288.log"))).size(), 96U);

    Files::write(replica.filePath("notes.txt"), "mine");
    EXPECT_THROW(writeAt(10s), OutputError);
    EXPECT_EQ(readBytes(replica.filePath("notes.txt")), "mine");
}

} // namespace

} // namespace lab::test
