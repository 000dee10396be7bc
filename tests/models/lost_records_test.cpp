#include "models/report/story_report.h"
#include "models/scenario/scenario_file.h"
#include "models/story/narration.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

SharedSnapshot afterFaults(const QString& acks, const QString& actions, int rate = 100) {
    return Classroom{.partitions = 1,
                     .producer = filled("rate: %1, config: {acks: %2}", rate, acks),
                     .consumers = "",
                     .actions = actions}
        .snapshotAt(60s);
}

std::map<LossCause, std::int64_t> lostByCause(const Snapshot& snapshot) {
    std::map<LossCause, std::int64_t> lost;
    for (const Event& event : snapshot.events) {
        if (const auto* loss = event.as<event::RecordsLost>()) {
            lost[loss->cause] += loss->records;
        }
    }
    return lost;
}

std::vector<std::int64_t> lostByFailure(const Snapshot& snapshot) {
    std::vector<std::int64_t> lost;
    for (const Failure& failure : snapshot.cluster.history.failures) {
        lost.push_back(failure.lost);
    }
    return lost;
}

std::int64_t lostInAll(const Snapshot& snapshot) {
    return snapshot.producers.at(0).totals.lost;
}

TEST(LostRecords, WhatADeposedLeaderAcknowledgesHasEventsAndIsToldOnce) {
    const SharedSnapshot snapshot = afterFaults(
        "1", "{at: 10s, do: cut, target: broker-0, from: controller}, {at: 40s, do: heal, target: broker-0}");
    std::map<LossCause, std::int64_t> lost = lostByCause(*snapshot);
    EXPECT_GT(lost[LossCause::DeposedLeader], 2000);
    EXPECT_EQ(lost[LossCause::DeposedLeader] + lost[LossCause::NewLeader], lostInAll(*snapshot));
    EXPECT_THAT(lostByFailure(*snapshot), ElementsAre(lostInAll(*snapshot)));
    EXPECT_EQ(StoryReport::of(*snapshot).count("no longer leads"), 1);
}

TEST(LostRecords, TheNarrationCountsAllThatOneLossHasCost) {
    const SharedSnapshot snapshot =
        Classroom{.partitions = 1,
                  .producer = "rate: 2, config: {acks: 0}",
                  .consumers = "",
                  .actions = "{at: 15s, do: freeze, target: broker-0}, {at: 40s, do: kill, target: broker-0}"}
            .snapshotAt(43s);
    ASSERT_GT(lostInAll(*snapshot), 40);
    EXPECT_THAT(Narration::ofCluster(*snapshot).toStdString(),
                testing::HasSubstr(filled("never stored %1 records", lostInAll(*snapshot)).toStdString()));
}

TEST(LostRecords, WhatAcks0NeverStoredHasEventsToo) {
    const SharedSnapshot snapshot =
        afterFaults("0", "{at: 10s, do: freeze, target: broker-0}, {at: 12s, do: kill, target: broker-0}");
    EXPECT_GE(lostInAll(*snapshot), 200);
    EXPECT_THAT(lostByCause(*snapshot), ElementsAre(Pair(LossCause::NeverStored, lostInAll(*snapshot))));
    EXPECT_THAT(lostByFailure(*snapshot), ElementsAre(lostInAll(*snapshot)));
}

TEST(LostRecords, ANewBatchThatIsTakenForARetryIsLost) {
    const Scenario scenario =
        ScenarioFile::load(sourcePath("tests/data/campaign/epoch-is-given-out-twice.yaml")).scenario;
    const SharedSnapshot snapshot = snapshotOf(scenario, 39s);
    EXPECT_EQ(lostInAll(*snapshot), 1);
    EXPECT_THAT(lostByCause(*snapshot), ElementsAre(Pair(LossCause::TakenForRetry, 1)));
    EXPECT_THAT(Narration::ofCluster(*snapshot).toStdString(), testing::HasSubstr("look like retries"));
}

TEST(LostRecords, ALossAtAPreferredElectionIsNotChargedToAnEarlierFailure) {
    const QString restart = "{at: 10s, do: stop, target: broker-0}, {at: 15s, do: start, target: broker-0}";
    const SharedSnapshot before = afterFaults("1", restart, 1000);
    const SharedSnapshot after = afterFaults("1", restart + ", {at: 25s, do: elect-preferred}", 1000);
    EXPECT_GT(lostInAll(*after), lostInAll(*before));
    EXPECT_THAT(lostByFailure(*after), ElementsAre(lostInAll(*before)));
}

TEST(LostRecords, EachFailureHasItsOwnLossLessWhatComesBack) {
    const SharedSnapshot snapshot = snapshotOf(parse(R"(version: 1
topics: [{name: first, replicas: [[1, 2]], config: {unclean.leader.election.enable: true}}]
producers: [{name: P0, topic: first}]
actions:
  - {at: 10s, do: stop, target: broker-2}
  - {at: 15s, do: produce, target: P0, count: 100}
  - {at: 30s, do: stop, target: broker-1}
  - {at: 35s, do: start, target: broker-2}
  - {at: 50s, do: produce, target: P0, count: 40}
  - {at: 70s, do: stop, target: broker-2}
  - {at: 75s, do: start, target: broker-1})"),
                                               90s);
    EXPECT_THAT(lostByFailure(*snapshot), ElementsAre(0, 0, 40));
    EXPECT_THAT(StoryReport::of(*snapshot).toStdString(), testing::HasSubstr("100 records again"));
}

} // namespace
} // namespace lab::test
