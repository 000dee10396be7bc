#include "models/features/assignment/group_overview.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/throughput/throughput.h"
#include "models/run/search.h"
#include "models/text/short_names.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

SharedSnapshot crowdAfterAKill() {
    QStringList names;
    for (int number = 0; number < 40; ++number) {
        names << filled("billing-worker-eu-%1", number);
    }
    return Classroom{.partitions = 90,
                     .consumers = names.join(", "),
                     .actions = "{at: 10s, do: kill, target: billing-worker-eu-39}"}
        .snapshotAt(20s);
}

TEST(LargeGroup, IsSummedUpWithItsTroubleFirst) {
    const SharedSnapshot snapshot = crowdAfterAKill();
    ASSERT_TRUE(GroupOverview::isNeededFor(snapshot->groups[0]));
    const GroupOverview overview(snapshot->groups[0]);
    EXPECT_EQ(overview.facts(), "40 consumers · 2 to 3 partitions each · lag 0");
    EXPECT_EQ(overview.troubles(), "1 in trouble · 2 partitions unread");
    EXPECT_EQ(overview.notable(1).at(0)->consumer, 39U);
}

TEST(LargeGroup, ASearchFindsByEitherName) {
    const SharedSnapshot byConsumer = narrowedTo(crowdAfterAKill(), "EU-39");
    EXPECT_EQ(GroupOverview(byConsumer->groups[0]).members.size(), 1U);
    EXPECT_EQ(byConsumer->cluster.partitions.size(), 2U);
    const SharedSnapshot byPartition = narrowedTo(crowdAfterAKill(), "first-0");
    EXPECT_EQ(GroupOverview(byPartition->groups[0]).members.at(0).consumer, 0U);
}

TEST(ShortNames, LeaveOutOnlyWholeSharedWords) {
    const ShortNames workers({"billing-worker-eu-10", "billing-worker-eu-17"});
    EXPECT_EQ(workers.of("billing-worker-eu-17"), "…17");
    EXPECT_EQ(workers.pattern(), "billing-worker-eu-…");
    const ShortNames topics({"com.example.invoice.events.v2", "com.example.inventory.events.v2"});
    EXPECT_EQ(topics.of(PartitionName{"com.example.invoice.events.v2", 3}), "…invoice…-3");
    EXPECT_EQ(topics.of("other"), "other");
    EXPECT_EQ(ShortNames({"consumer-1", "consumer-2"}).of("consumer-1"), "consumer-1");
    EXPECT_EQ(ShortNames({"a-long-client-id-x", "a-long-client-id-x#2"}).of("a-long-client-id-x#2"), "…x#2");
}

TEST(GroupHistory, CoverageSumsUpTheLanesThatAreAskedFor) {
    const auto partition = [](std::int32_t number) {
        return TopicPartition{kFirstUserTopic, number};
    };
    GroupHistory history;
    for (const std::int32_t number : {0, 1, 2}) {
        history.setReader(kStart + 1s, partition(number), 0);
        history.setReader(kStart + 2s, partition(number), std::nullopt);
    }
    history.setReader(kStart + 3s, partition(0), 1);
    history.setReader(kStart + 4s, partition(0), 2);
    history.setReader(kStart + 5s, partition(3), std::nullopt);

    std::vector<std::tuple<Duration, int, int>> spans;
    for (const CoverageSpan& span :
         history.coverageOf({partition(0), partition(1), partition(3), partition(4)})) {
        spans.emplace_back(span.from - kStart, span.lanes, span.unread);
    }
    EXPECT_THAT(spans, testing::ElementsAre(std::tuple(1s, 2, 0), std::tuple(2s, 2, 2), std::tuple(3s, 2, 1),
                                            std::tuple(5s, 3, 2)));
}

TEST(LargeGroup, SaysWhatItsViewsLeaveOut) {
    QStringList names;
    for (int number = 100; number < 160; ++number) {
        names << "C" + QString::number(number);
    }
    const Classroom room{.partitions = 60,
                         .producer = "rate: 60",
                         .consumers = names.join(", "),
                         .actions = "{at: 20s, do: kill, target: C159}"};
    const SharedSnapshot snapshot = room.snapshotAt(30s);
    EXPECT_EQ(ThroughputPlot::of(*snapshot, Measure::Received, TrafficUnit::Records).outOf, 60);
    EXPECT_EQ(ThroughputPlot::of(*snapshot, Measure::Sent, TrafficUnit::Records).outOf, std::nullopt);
    EXPECT_EQ(FlowCaptions::trouble(FlowPicture::of({snapshot, &snapshot->groups.front()}, false)),
              "Nobody reads first-59");
}

} // namespace
} // namespace lab::test
