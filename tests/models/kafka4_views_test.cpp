#include "models/compare/verdict.h"
#include "models/story/narration.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string clusterNarrationOf(const Scenario& scenario, Duration time) {
    return Narration::ofCluster(*snapshotOf(scenario, time)).toStdString();
}

TEST(ShareNarration, TellsOfThePoisonRecordAndOfTheFrozenMembersLock) {
    EXPECT_THAT(narrationOf(example("share-group"), 26s),
                AllOf(HasSubstr("jobs-0@30"), HasSubstr("delivery 5 of 5")));
    EXPECT_THAT(narrationOf(example("share-group"), 50s), HasSubstr("It holds 1 record"));
}

TEST(ShareNarration, TellsOfALogThatEndsBeforeTheStartOffset) {
    const Scenario scenario = parse(R"(version: 1
cluster: {kafka: "4.2"}
topics: [{name: jobs, replicas: [[0]]}]
producers: [{name: P0, topic: jobs, rate: 10}]
groups: [{id: test, type: share, topics: [jobs], consumers: [W0]}]
actions:
  - {at: 40s, do: power-cut, target: broker-0, lose: 35s}
  - {at: 40s, do: set, target: P0, rate: 1}
  - {at: 42s, do: start, target: broker-0}
)");
    EXPECT_THAT(narrationOf(scenario, 85s), HasSubstr("now ends before the group's start offset"));
}

TEST(PowerCutNarration, SaysWhyTheReturnedBrokerDoesNotLead) {
    Scenario scenario = example("power-cut");
    EXPECT_THAT(
        clusterNarrationOf(scenario, 55s),
        AllOf(HasSubstr("(ELR: broker 1)"), HasSubstr("broker-0 is up, but was not stopped cleanly")));
    EXPECT_THAT(clusterNarrationOf(scenario, 36s),
                HasSubstr("broker-0 has lost the end of its log, and will leave the ELR"));
    scenario.setup.topics.front().config["unclean.leader.election.enable"] = "true";
    EXPECT_THAT(clusterNarrationOf(scenario, 44s), HasSubstr("The first replica to return will be elected"));
}

TEST(PowerCutNarration, DoesNotBlameACutThatWasRepaired) {
    const Classroom room{.partitions = 1,
                         .producer = "rate: 10, config: {acks: 1}",
                         .consumers = "",
                         .actions = "{at: 10s, do: power-cut, target: broker-1, lose: 5s}, "
                                    "{at: 12s, do: start, target: broker-1}, "
                                    "{at: 40s, do: cut, target: broker-1, from: broker-0}, "
                                    "{at: 40s, do: cut, target: broker-2, from: broker-0}, "
                                    "{at: 42s, do: kill, target: broker-0}"};
    EXPECT_THAT(clusterNarrationOf(room.scenario(), 53s),
                AllOf(HasSubstr("that had been acknowledged"), Not(HasSubstr("power cut"))));
}

TEST(PowerCut, TheReplicaThatHasEverythingIsNotShownAsDiverged) {
    const SharedSnapshot snapshot = snapshotOf(example("power-cut"), 36s);
    EXPECT_EQ(snapshot->cluster.partitions.front().on(BrokerId{1})->divergesAt, std::nullopt);
}

TEST(VersionComparison, SaysThatAMigrationKillsMembersUnderTheOldestVersion) {
    const VariantSet variants(example("migrate-to-kip-848"), VariationReader::parse("kafka", {}), 0);
    const Comparison comparison = compare(variants, kStart + 80s, [](double /*fraction*/) {});
    EXPECT_THAT(Verdict::of(comparison, comparison.groups.front()).toStdString(),
                HasSubstr("Exited with an error: 2 members with Kafka 3.9, and 0 with Kafka 4.2."));
}

TEST(GroupTypeComparison, OnlyTheShareGroupGivesEveryMemberWork) {
    const VariantSet variants(example("share-group"), VariationReader::parse("group-type", {}), 0);
    const Comparison comparison = compare(variants, kStart + 15s, [](double /*fraction*/) {});
    std::map<bool, std::ptrdiff_t> idleByIsShare;
    for (const RowOutcome& row : comparison.groups.front().outcomes) {
        idleByIsShare[row.isShare] = std::ranges::count(row.loads | std::views::values, 0);
    }
    EXPECT_EQ(idleByIsShare, (std::map<bool, std::ptrdiff_t>{{false, 2}, {true, 0}}));
}

} // namespace
} // namespace lab::test
