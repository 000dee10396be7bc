#include "models/features/flow/commit_strip.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/flow/flow_csv.h"
#include "models/features/flow/record_story.h"
#include "models/features/records/console_lines.h"
#include "models/run/record_follower.h"
#include "models/run/run.h"
#include "models/scenario/scenario_file.h"
#include "models/story/narration.h"
#include "models/text/reading_time.h"
#include "models/view/strip_slots.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Classroom kKillExperiment{.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"};

/// Keeps the snapshot alive that the picture points into.
struct Frame {
    Frame(SharedSnapshot moment, bool hasMotion)
        : snapshot(std::move(moment)),
          picture(FlowPicture::of({snapshot, snapshot->groups.data()}, hasMotion)) {}

    const PartitionReading& reading(std::size_t row, std::size_t group = 0) const {
        return *picture.rows[row].readings[group];
    }

    std::int64_t count(RecordState state, std::size_t group = 0) const {
        std::int64_t records = 0;
        for (const FlowRow& row : picture.rows) {
            records += row.readings[group]->count(state);
        }
        return records;
    }

    SharedSnapshot snapshot;
    FlowPicture picture;
};

/// Calls `look` with a frame for every 50 ms of that span.
void playFrames(const Scenario& scenario, Duration from, Duration to,
                const std::function<void(const Frame&)>& look) {
    Run run(std::make_shared<const Scenario>(scenario));
    for (Duration time = from; time <= to; time += 50ms) {
        run.advanceTo(kStart + time);
        look(Frame(takeSnapshot(run), true));
    }
}

TEST(Flow, TheRecordsThatAKillWillRepeatAreTheOnesThatItRepeats) {
    const Frame before(kKillExperiment.snapshotAt(30s), false);
    const Frame after(kKillExperiment.snapshotAt(75s), false);
    const std::int64_t duplicates = after.snapshot->groups[0].totals.duplicates;
    ASSERT_GT(duplicates, 0);
    EXPECT_EQ(before.count(RecordState::ToBeRepeated), duplicates);
    EXPECT_EQ(after.count(RecordState::Repeated), duplicates);
    const Offset commit = *before.reading(0).committed;
    EXPECT_EQ(before.reading(0).spanAt(commit).state, RecordState::ToBeRepeated);
    EXPECT_EQ(after.reading(0).spanAt(commit).state, RecordState::Repeated);
    EXPECT_EQ(after.reading(0).spanAt(commit - 1).state, RecordState::Committed);
    EXPECT_THAT(FlowCaptions::trouble(before.picture).toStdString(), HasSubstr("Nobody reads first-0..2"));
}

TEST(Flow, PromisesNoRepeatOfAConsumerThatMayComeBack) {
    const Classroom frozen{.producer = "rate: 10", .actions = "{at: 20s, do: freeze, target: C0}"};
    EXPECT_EQ(Frame(frozen.snapshotAt(30s), false).count(RecordState::ToBeRepeated), 0);
}

TEST(Flow, MarksAsManySkippedRecordsAsTheLedgerCounts) {
    const Frame frame(Classroom{.producer = "rate: 10", .config = ""}.snapshotAt(15s), false);
    ASSERT_GT(frame.snapshot->groups[0].totals.skipped, 0);
    EXPECT_EQ(frame.count(RecordState::Skipped), frame.snapshot->groups[0].totals.skipped);
}

TEST(Flow, MarksAsPolledOnlyWhatASlowConsumerHasInHand) {
    const Classroom slow{
        .producer = "rate: 20", .config = "", .consumers = "{name: C0, processing-time: 200ms}"};
    for (Duration time = 5s; time < 15s; time += 700ms) {
        const Frame frame(slow.snapshotAt(time), false);
        EXPECT_EQ(frame.count(RecordState::Polled), frame.snapshot->groups[0].consumers[0].unprocessedRecords)
            << toSeconds(kStart + time);
    }
}

TEST(Flow, CallsNothingCommittedInAGroupWithoutCommits) {
    Scenario scenario = Classroom{.partitions = 1, .config = "enable.auto.commit: false"}.scenario();
    scenario.setup.topics[0].logEnds = {50};
    EXPECT_EQ(Frame(snapshotOf(scenario, 20s), false).count(RecordState::Committed), 0);
}

TEST(Flow, InMotionNothingRunsBackwardsOrAheadOfItsCause) {
    std::map<TopicPartition, std::pair<Offset, Offset>> before;
    playFrames(kKillExperiment.scenario(), 0s, 80s, [&](const Frame& frame) {
        ASSERT_EQ(frame.count(RecordState::Skipped), 0) << toSeconds(frame.snapshot->now);
        for (const FlowRow& row : frame.picture.rows) {
            const PartitionReading& reading = *row.readings.front();
            const std::pair now(row.extent.end, reading.committed.value_or(0));
            const auto [end, commit] = std::exchange(before[row.id], now);
            ASSERT_GE(now.first, end) << toSeconds(frame.snapshot->now);
            ASSERT_GE(now.second, commit) << toSeconds(frame.snapshot->now);
            ASSERT_LE(reading.committed.value_or(0), reading.position.value_or(row.extent.end));
        }
    });
}

TEST(Flow, ARebalanceIsShownStepByStepBeforeAnythingIsRepeated) {
    std::vector<std::string> steps;
    playFrames(kKillExperiment.scenario(), 62s, 78s, [&](const Frame& frame) {
        std::vector<std::string> now;
        for (const GroupTransit& transit : frame.picture.transits->groups) {
            if (!transit.isRoutine() && transit.travel.departs <= frame.snapshot->now &&
                frame.snapshot->names->nodes[transit.consumer] == "C1") {
                now.push_back(FlowCaptions::labels(transit, *frame.snapshot).back().toStdString());
            }
        }
        if (frame.reading(0).count(RecordState::Repeated) > 0) {
            now.emplace_back("repeated");
        }
        ASSERT_LE(now.size(), 1U);
        if (!now.empty() && (steps.empty() || steps.back() != now.front())) {
            steps.push_back(now.front());
        }
    });
    EXPECT_THAT(steps,
                ElementsAre("rebalance!", "JoinGroup", "joined", "SyncGroup", "4", "offsets", "repeated"));
}

TEST(Flow, ACommitLandsAsARecordWhenItMovesTheMarker) {
    int commitsOnTheirWay = 0;
    playFrames(Classroom{.producer = "rate: 10"}.scenario(), 15s, 25s, [&](const Frame& frame) {
        const GroupView& group = frame.snapshot->groups[0];
        const CommitStrip strip = CommitStrip::of(*frame.snapshot, group, *frame.picture.transits, 12);
        const auto counts = [](const CommitStrip::Cell& cell) {
            return cell.partition == PartitionName{"first", 0} && !cell.isSuperseded;
        };
        ASSERT_EQ(std::ranges::count_if(strip.cells, counts), 1);
        EXPECT_EQ(std::ranges::find_if(strip.cells, counts)->committed, frame.reading(0).committed);
        commitsOnTheirWay += frame.reading(0).committed != group.partitions[0].committed ? 1 : 0;
    });
    EXPECT_GT(commitsOnTheirWay, 20);
}

TEST(Flow, WhereAMessageIsFollowsFromTheClockAlone) {
    const auto placesIn = [](const Snapshot& snapshot) {
        std::vector<double> places;
        for (const RecordsTransit& transit : snapshot.flow->transits.records) {
            places.push_back(transit.travel.progressAt(snapshot.now));
        }
        for (const GroupTransit& transit : snapshot.flow->transits.groups) {
            places.push_back(transit.travel.progressAt(snapshot.now));
        }
        return places;
    };
    std::vector<double> played;
    playFrames(kKillExperiment.scenario(), 60s, 67s,
               [&](const Frame& frame) { played = placesIn(*frame.snapshot); });
    EXPECT_GT(played.size(), 10U);
    EXPECT_EQ(placesIn(*kKillExperiment.snapshotAt(67s)), played);
}

TEST(Flow, EachGroupHasItsOwnMarkersAndColours) {
    const Scenario scenario =
        ScenarioFile::load(sourcePath("tests/data/two-groups-two-failures.yaml")).scenario;
    const Frame frame(snapshotOf(scenario, 50s), false);
    ASSERT_EQ(frame.picture.groups.size(), 2U);
    EXPECT_GT(frame.reading(0, 1).committed, frame.reading(0, 0).committed);
    EXPECT_EQ(frame.count(RecordState::ToBeRepeated, 1), 0);
    EXPECT_GT(frame.picture.groups[1]->colorOf(0), frame.picture.groups[0]->colorOf(2));
}

TEST(Flow, ALargeRunStillShowsItsFirstPartitions) {
    const Frame frame(Classroom{.partitions = 100, .producer = "rate: 500"}.snapshotAt(14s), true);
    EXPECT_EQ(frame.picture.rows.size(), FlowPicture::kMostRows);
    EXPECT_GT(frame.reading(0).count(RecordState::Committed), 0);
    EXPECT_GT(frame.reading(0).count(RecordState::Processed), 0);
    EXPECT_THAT(FlowCaptions::omissions(frame.picture).toStdString(), HasSubstr("76 partitions"));
}

TEST(Flow, TheCsvHasEachSpanOfRecords) {
    const SharedSnapshot snapshot = kKillExperiment.snapshotAt(30s);
    const Offset commit = *snapshot->groups[0].partitions[0].committed;
    EXPECT_THAT(flowCsv(*snapshot, snapshot->groups).toStdString(),
                HasSubstr(filled("first,0,test,0,%1,committed,C0,%2,", commit - 1, commit).toStdString()));
}

TEST(Flow, AStripKeepsTheWantedOffsetsAndItsEnd) {
    const std::optional<Offset> gap;
    EXPECT_THAT(chooseSlots(0, 3, {}, 5), ElementsAre(0, 1, 2));
    EXPECT_THAT(chooseSlots(0, 100, {}, 3), ElementsAre(97, 98, 99));
    EXPECT_THAT(chooseSlots(0, 100, std::array<Offset, 1>{20}, 6), ElementsAre(19, 20, 21, gap, 98, 99));
}

std::string storyOf(const Classroom& classroom, Duration time, const RecordAddress& address) {
    Run run(std::make_shared<const Scenario>(classroom.scenario()));
    run.advanceTo(kStart + time);
    RecordFollower follower(World(*run.scenario()), RecordFollower::find(run.world(), address).value());
    follower.advanceTo(run.now());
    return RecordStory::of(
               *takeSnapshot(run, {}, {.journey = std::make_shared<RecordJourney>(follower.journey())}))
        .toStdString();
}

TEST(RecordStory, TellsEachStepOfARepeatedRecord) {
    const Offset commit = *kKillExperiment.snapshotAt(30s)->groups[0].partitions[0].committed;
    // On Windows, GoogleTest's dot matches no line break.
    std::string story = storyOf(kKillExperiment, 80s, {{"first", 0}, commit});
    std::ranges::replace(story, '\n', ' ');
    EXPECT_THAT(story,
                testing::ContainsRegex("no key.*sent by P0.*stored by broker-0.*replicated to the ISR: 0, 1, "
                                       "2.*fetched by C0.*processed by C0.*"
                                       "fetched by C1.*processed again by C1.*committed: test"));
}

TEST(RecordStory, SaysWhoChoseThePartition) {
    const Classroom typed{.partitions = 1,
                          .actions = "{at: 8s, do: produce, target: P0, key: a}, {at: 9s, do: produce, "
                                     "target: P0, key: a, partition: 0}"};
    EXPECT_THAT(storyOf(typed, 10s, {{"first", 0}, 0}), HasSubstr("murmur2(key) % 1 = 584102524 % 1 = 0"));
    EXPECT_THAT(storyOf(typed, 10s, {{"first", 0}, 1}), HasSubstr("The sender named the partition."));
}

TEST(ConsoleLines, MarkTheRepeatsAndTheRebalance) {
    const Classroom quiet{
        .partitions = 1,
        .consumers = "C0, C1",
        .actions = "{at: 17s, do: produce, target: P0, value: hello}, {at: 18s, do: kill, target: C0}"};
    const SharedSnapshot snapshot = snapshotOf(quiet.scenario(), 75s, {.consoles = {"C1"}});
    const std::vector<ConsoleLine> lines =
        ConsoleLines::of(*snapshot, snapshot->names->nodes.at("C1"), {}, 2);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].text, "assigned first-0");
    EXPECT_EQ(lines[1].text, "hello");
    EXPECT_EQ(lines[1].kind, ConsoleLine::Kind::RepeatedRecord);
    EXPECT_EQ(ConsoleLines::repeatsOf(*snapshot, snapshot->names->nodes.at("C1"), {}), 1);
}

TEST(ConsoleLines, KeepTheRepeatsOnViewAboveTheBacklog) {
    const auto linesAt = [](Duration time) {
        const SharedSnapshot snapshot = snapshotOf(kKillExperiment.scenario(), time, {.consoles = {"C1"}});
        const NodeId node = snapshot->names->nodes.at("C1");
        const std::vector<ConsoleLine> lines = ConsoleLines::of(*snapshot, node, snapshot->flow->transits, 8);
        return std::pair(std::ranges::count(lines, ConsoleLine::Kind::RepeatedRecord, &ConsoleLine::kind),
                         ConsoleLines::repeatsOf(*snapshot, node, snapshot->flow->transits));
    };
    // At 65 s the rebalance is still playing in slow motion.
    EXPECT_THAT(linesAt(65s), testing::Pair(0, 0));
    EXPECT_THAT(linesAt(72s), testing::Pair(4, 18));
    EXPECT_THAT(linesAt(90s), testing::Pair(0, 18));
}

TEST(Narration, DoesNotRunAheadOfARebalanceInSlowMotion) {
    const auto tell = [](Duration time) {
        const SharedSnapshot snapshot = kKillExperiment.snapshotAt(time);
        return Narration::of(*snapshot, snapshot->groups[0], true).toStdString();
    };
    EXPECT_THAT(tell(40s), HasSubstr("C0 is dead"));
    EXPECT_THAT(tell(65s),
                HasSubstr("in slow motion. In the run itself, the group has been stable since 1:03"));
    EXPECT_THAT(tell(69s), HasSubstr("C1 has 4, C2 has 3"));
}

TEST(Narration, GivesTheSharesFromTheMomentThatTheGroupIsStable) {
    const Instant stable = kKillExperiment.snapshotAt(70s)->groups[0].stateSince;
    const SharedSnapshot first = kKillExperiment.snapshotAt(stable - kStart);
    EXPECT_THAT(Narration::of(*first, first->groups[0]).toStdString(), HasSubstr("C1 has 4, C2 has 3"));

    const Classroom large{.partitions = 10,
                          .consumers = "C0, C1, C2, C3, C4, C5, C6, C7, {name: C8, start: 10s}"};
    const SharedSnapshot nine = large.snapshotAt(14s);
    EXPECT_THAT(Narration::of(*nine, nine->groups[0]).toStdString(),
                HasSubstr("each of the 9 members has 1 to 2 partitions"));
}

TEST(ConsoleLines, AreNotBlankAtAHighRate) {
    const Classroom busy{.producer = "rate: 900", .consumers = "{name: C0, processing-time: 1ms}"};
    const SharedSnapshot snapshot = snapshotOf(busy.scenario(), 15s, {.consoles = {"C0"}});
    const std::vector<ConsoleLine> lines =
        ConsoleLines::of(*snapshot, snapshot->names->nodes.at("C0"), snapshot->flow->transits, 5);
    EXPECT_EQ(std::ranges::count(lines, ConsoleLine::Kind::Record, &ConsoleLine::kind), 5);
}

TEST(CostNarration, SaysWhatAKillCostLongAfterIt) {
    const std::int64_t duplicates = kKillExperiment.snapshotAt(200s)->groups[0].totals.duplicates;
    const std::string narration = narrationOf(kKillExperiment, 200s);
    EXPECT_THAT(narration, HasSubstr("C0 dropped out at 0:20"));
    EXPECT_THAT(narration, HasSubstr(filled("because of it: %1 records", duplicates).toStdString()));
    EXPECT_THAT(narration, Not(HasSubstr("All is well")));
}

TEST(CostNarration, NamesTheCauseOfASkip) {
    EXPECT_THAT(narrationOf({.producer = "rate: 10", .config = ""}, 60s),
                HasSubstr("had no commit for first-"));
    EXPECT_THAT(narrationOf({.producer = "rate: 10", .config = ""}, 60s), HasSubstr("auto.offset.reset"));
    const std::string reset = narrationOf(
        {.producer = "rate: 10",
         .consumers = "C0",
         .actions = "{at: 10s, do: stop, target: C0}, {at: 20s, do: reset-offsets, group: test, to: latest}"},
        30s);
    EXPECT_THAT(reset, HasSubstr("At 0:20 its commits were set to later offsets."));
    EXPECT_THAT(reset, Not(HasSubstr("had no commit")));
}

TEST(CostNarration, BlamesNoDeathOnAConsumerThatWasClosed) {
    const Classroom closed{.producer = "rate: 10",
                           .config = "enable.auto.commit: false",
                           .consumers =
                               "{name: C0, commit: before-processing}, {name: C1, commit: before-processing}",
                           .actions = "{at: 20s, do: stop, target: C0}"};
    EXPECT_THAT(narrationOf(closed, 60s), HasSubstr("auto.offset.reset"));
    EXPECT_THAT(narrationOf(closed, 60s), Not(HasSubstr("dies")));
}

TEST(CostNarration, CountsToTheFirstReadEvenIfTheGroupIsStableOnlyLater) {
    const Classroom modern{.producer = "rate: 50",
                           .config = "group.protocol: consumer",
                           .consumers = "C0, {name: C1, start: 2s}, {name: C2, start: 4s}",
                           .actions = "{at: 20s, do: kill, target: C0}"};
    const Failure failure = modern.snapshotAt(90s)->cluster.history.failures.at(0);
    EXPECT_GT(failure.readAgain, failure.detected);
    EXPECT_LT(failure.readAgain, failure.replaced);
}

TEST(CostNarration, DoesNotCallABatchInHandSkipped) {
    const Classroom early{.producer = "rate: 20",
                          .config = "auto.offset.reset: earliest, enable.auto.commit: false",
                          .consumers = "{name: C0, processing-time: 40ms, commit: before-processing}"};
    ASSERT_GT(early.snapshotAt(4s)->groups[0].totals.skipped, 0);
    EXPECT_THAT(narrationOf(early, 4s), Not(HasSubstr("skipped")));
}

TEST(ReadingTime, ACountdownIsOneText) {
    EXPECT_TRUE(readAlike("It waits 32 s more.", "It waits 9 s more."));
    EXPECT_FALSE(readAlike("C0 is dead.", "C0 is frozen."));
    EXPECT_GT(readingTimeOf("消费者"), readingTimeOf("abc"));
}

} // namespace

} // namespace lab::test
