#include "models/advice/advice_report.h"
#include "models/advice/price.h"
#include "models/findings/run_findings.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QString>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const Remedy kStaticMembers{{{Scope::Consumer, "group.instance.id", std::string(SettingChange::kOwnId)}}};

Scenario lasting(const Classroom& room, Duration duration) {
    Scenario scenario = room.scenario();
    scenario.duration = duration;
    return scenario;
}

Advice adviceFor(const Classroom& room, Duration duration, const QString& goals) {
    return Advice::find({.scenario = lasting(room, duration), .goals = Goal::parseAll(goals), .seeds = 2},
                        ignoreProgress);
}

Classroom deployOf(const QString& config, const QString& rate = "10") {
    return {.partitions = 8,
            .producer = "rate: " + rate,
            .config = config,
            .consumers = "{name: A, assign-time: 1s}, {name: B, assign-time: 1s}, {name: C, assign-time: "
                         "1s}, {name: D, assign-time: 1s}",
            .actions = "{at: 20s, do: rolling-restart, group: test, every: 20s, down: 5s}",
            .kafka = "4.2"};
}

TEST(Goal, IsReadAsPeopleWriteIt) {
    EXPECT_EQ(Goal::parse(" Unread < 1m30s ").text(), "unread<90s");
    EXPECT_EQ(Goal::parse("unread_ms<=1500").text(), "unread<=1.5s");
    EXPECT_EQ(Goal::parse("peak-lag≤5").text(), "peak_lag<=5");
    EXPECT_EQ(Goal::parse("poll-timeout==0").text(), "poll-timeout=0");
    for (const char* bad : {"unread<30", "duplicates", "duplicate=0", "lost=-1"}) {
        EXPECT_THROW(Goal::parse(bad), InputError) << bad;
    }
}

TEST(Advice, CuresASlowBatchOnASeedThatItHasNotTried) {
    const Classroom room{
        .partitions = 1,
        .config = "auto.offset.reset: earliest, max.poll.interval.ms: 20000, enable.auto.commit: false",
        .consumers = "{name: C0, processing-time: 100ms}",
        .actions = "{at: 10s, do: produce, target: P0, count: 1000}"};
    const Advice advice = adviceFor(room, 200s, "duplicates=0");
    EXPECT_FALSE(advice.baseline.meetsGoals);
    ASSERT_TRUE(advice.options.at(0).meetsGoals);
    EXPECT_EQ(advice.options[0].remedy.changes.size(), 1U);
    Scenario better = advice.scenarioWith(advice.options[0]);
    better.setup.seed = 77;
    const SharedSnapshot run = snapshotOf(better, 200s);
    EXPECT_EQ(std::pair(run->groups[0].totals.processed, run->groups[0].totals.duplicates),
              (std::pair<std::int64_t, std::int64_t>(1000, 0)));
    EXPECT_TRUE(findingsOf(*run).empty());
}

TEST(Advice, AdmitsAnImpossibleGoalAndPricesAShorterSessionByAPause) {
    const Advice advice =
        adviceFor({.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"}, 90s, "unread<1s");
    EXPECT_TRUE(std::ranges::none_of(advice.options, &AdviceOption::meetsGoals));
    EXPECT_THAT(AdviceReport::verdict(advice).toStdString(),
                AllOf(HasSubstr("No option meets"), HasSubstr("session.timeout.ms=6000")));
    EXPECT_THAT(advice.options.at(0).price.join('\n').toStdString(),
                AllOf(HasSubstr("When a member pauses for 12 s: "), HasSubstr("rebalances 2 instead of 0")));
}

TEST(Advice, PrefersTheSmallestChangeThatMeetsTheGoals) {
    const Advice advice = adviceFor(deployOf({}), 130s, "rebalances=0");
    EXPECT_EQ(advice.options.at(0).remedy.label(), "group.instance.id (static members)");
    EXPECT_TRUE(advice.options.at(1).meetsGoals);
    EXPECT_EQ(advice.options[1].remedy.changes.size(), 2U);
    EXPECT_THAT(advice.options[0].price.at(1).toStdString(), HasSubstr("When a member closes for good: "));
}

TEST(Advice, LetsTheGroupFormUnderEveryOptionBeforeItsActions) {
    const Advice advice = adviceFor(deployOf({}), 130s, "rebalances=0");
    EXPECT_THAT(AdviceReport::method(advice).toStdString(), HasSubstr("later than in the scenario"));
    for (const AdviceOption& option : advice.options) {
        EXPECT_FALSE(option.trials.bySeed.front().isFormingAtFirst) << option.remedy.label().toStdString();
    }
}

TEST(Advice, ChangesTheGroupsOwnSessionTimeoutWhereThatOverridesTheBrokers) {
    Scenario scenario = lasting({.producer = "rate: 10",
                                 .config = "group.protocol: consumer",
                                 .actions = "{at: 30s, do: kill, target: C0}",
                                 .kafka = "4.2"},
                                120s);
    scenario.setup.groups[0].groupConfig["consumer.session.timeout.ms"] = "60000";
    const Advice advice = Advice::find({.scenario = scenario, .seeds = 1}, ignoreProgress);
    EXPECT_TRUE(advice.options.at(0).meetsGoals);
    EXPECT_THAT(advice.options[0].rollout.steps.back().toStdString(),
                HasSubstr("Give the group consumer.session.timeout.ms="));
}

TEST(Advice, StartsFromTheSettingsOfTheMemberInTrouble) {
    const Classroom room{.partitions = 2,
                         .config = "auto.offset.reset: earliest, max.poll.interval.ms: 20000",
                         .consumers =
                             "{name: C0, config: {max.poll.records: 10}}, {name: C1, processing-time: 100ms}",
                         .actions = "{at: 10s, do: produce, target: P0, count: 1000}"};
    const Advice advice = adviceFor(room, 120s, "poll-timeout=0");
    EXPECT_TRUE(std::ranges::any_of(advice.options, [](const AdviceOption& option) {
        return option.remedy.label() == "max.poll.records=100" && option.meetsGoals;
    }));
}

TEST(Advice, RecommendsNothingThatComesNoCloser) {
    const Advice advice = adviceFor({.actions = "{at: 20s, do: kill, target: C0}"}, 90s, "processed>0");
    EXPECT_FALSE(advice.options.empty());
    EXPECT_EQ(advice.recommended(), nullptr);
    EXPECT_THAT(AdviceReport::verdict(advice).toStdString(), HasSubstr("or comes noticeably closer"));
}

TEST(Price, OfALongerSessionIsMeasuredOnAMemberThatOwnsAPartition) {
    const Classroom withAnIdleMember{.partitions = 1, .consumers = "Spare, Active"};
    const Remedy longerSession{{{Scope::Consumer, "session.timeout.ms", "90000"}}};
    const QStringList price =
        Price::underStress(withAnIdleMember.scenario(), kGroup, longerSession, ignoreProgress);
    EXPECT_THAT(price.at(0).toStdString(),
                HasSubstr("When a member is killed: unread 89.0 s instead of 44.0 s"));
}

TEST(Price, OfStaticMembersIsNotMeasuredOnATopicsOnlySubscriber) {
    const Scenario scenario = parse(R"(version: 1
topics: [{name: orders, partitions: 4}, {name: audit, partitions: 6}]
producers: [{name: P0, topic: orders, rate: 20}]
groups: [{id: test, topics: [orders], consumers: [{name: A0, topics: [audit]}, C0, C1]}])");
    EXPECT_THAT(Price::underStress(scenario, kGroup, kStaticMembers, ignoreProgress).at(0).toStdString(),
                HasSubstr("longest wait 47.3 s instead of 2.3 s"));
}

TEST(Rollout, FromRangeAloneToCooperativeTakesTwoRolls) {
    const Remedy cooperative{{{Scope::Consumer, "partition.assignment.strategy", "cooperative-sticky"}}};
    const Rollout fromRange = RolloutPlanner::plan(
        deployOf("partition.assignment.strategy: range").scenario(), kGroup, cooperative, ignoreProgress);
    ASSERT_EQ(fromRange.steps.size(), 2);
    EXPECT_THAT(fromRange.steps[0].toStdString(),
                HasSubstr("CooperativeStickyAssignor,org.apache.kafka.clients.consumer.RangeAssignor,"));
    EXPECT_THAT(fromRange.result.toStdString(),
                AllOf(HasSubstr("One roll did not work"), HasSubstr("Every member ran at the end")));
    // The default list has both already.
    EXPECT_EQ(RolloutPlanner::plan(deployOf({}).scenario(), kGroup, cooperative, ignoreProgress).steps.size(),
              1);
    EXPECT_EQ(cooperative.properties(), "# each "
                                        "consumer\npartition.assignment.strategy=org.apache.kafka.clients."
                                        "consumer.CooperativeStickyAssignor");
}

TEST(Rollout, StartsTheMemberThatTheOldSettingsShutOut) {
    const Classroom room{
        .consumers =
            "{name: C0, config: {group.instance.id: pod}}, C1, {name: C2, config: {group.instance.id: pod}}"};
    const Rollout rollout = RolloutPlanner::plan(room.scenario(), kGroup, kStaticMembers, ignoreProgress);
    ASSERT_EQ(rollout.steps.size(), 2);
    EXPECT_THAT(rollout.steps[1].toStdString(), HasSubstr("Start the members that had exited"));
    EXPECT_THAT(rollout.result.toStdString(), HasSubstr("Every member ran at the end"));
}

TEST(Rollout, ToKip848NeedsAFullStopOnlyBeforeKafka4) {
    const Remedy kip848{{{Scope::Consumer, "group.protocol", "consumer"}}};
    Classroom room = deployOf("session.timeout.ms: 20000");
    EXPECT_THAT(
        RolloutPlanner::plan(room.scenario(), kGroup, kip848, ignoreProgress).steps.back().toStdString(),
        HasSubstr("one at a time"));
    room.kafka = "3.9";
    EXPECT_THAT(
        RolloutPlanner::plan(room.scenario(), kGroup, kip848, ignoreProgress).steps.back().toStdString(),
        HasSubstr("Stop all consumers"));
}

TEST(Thinning, KeepsTheFiguresOfHeavyTraffic) {
    Scenario scenario = lasting(deployOf({}, "2000, placement: in-turn, config: {linger.ms: 50}"), 110s);
    for (ConsumerSpec& consumer : scenario.setup.groups[0].consumers) {
        consumer.processingTime = 1ms;
    }
    const Thinning thinning = Thinning::of(scenario, 500);
    ASSERT_EQ(thinning.factor(), 5);
    const lab::Trial exact = lab::Trial::of(scenario, kGroup, ignoreProgress);
    const lab::Trial thinned =
        lab::Trial::of(thinning.appliedTo(scenario), kGroup, ignoreProgress, thinning.factor());
    for (const char* name : {"processed", "rebalances", "unread_ms", "wait_ms", "peak_unprocessed"}) {
        EXPECT_NEAR(static_cast<double>(thinned.figure(name)), static_cast<double>(exact.figure(name)),
                    0.15 * static_cast<double>(exact.figure(name)))
            << name;
    }
}

TEST(CompareOptions, ChangeSeveralThingsAndCombineWithValues) {
    const Variation variation = VariationReader::parseAll(
        {"consumers=4,2"},
        {"today", "new: partition.assignment.strategy=cooperative-sticky,range; processing-time=2ms"});
    EXPECT_THAT(variation.values,
                ElementsAre("today consumers=4", "today consumers=2", "new consumers=4", "new consumers=2"));
    const GroupSpec last =
        VariantSet(deployOf({}).scenario(), variation, 0).variants.back().scenario.setup.groups[0];
    EXPECT_EQ(last.consumers.size(), 2U);
    EXPECT_EQ(last.consumers[1].processingTime, 2ms);
    EXPECT_EQ(last.config.at("partition.assignment.strategy"), "cooperative-sticky,range");
    EXPECT_THROW(VariationReader::parseAll({"consumers=1,2,3,4", "strategy"}, {}), InputError);
    EXPECT_THROW(VariationReader::parseAll({}, {"alone: acks=1"}), InputError);
}

TEST(CompareOptions, CountTheWholeDeploy) {
    const Variation variation =
        VariationReader::parseAll({}, {"eager", "static: static-membership=on", "more: consumers=8"});
    const Comparison comparison =
        compare(VariantSet(deployOf({}).scenario(), variation, 0), kStart + 110s, ignoreProgress);
    const RunFigures& eager = *comparison.groups[0].outcomes[0].figures;
    const RunFigures& fixed = *comparison.groups[0].outcomes[1].figures;
    // Each restart takes two rebalances. In the first the survivors give up 6 partitions, and in the second
    // all 8.
    EXPECT_EQ(std::pair(eager.rebalances, eager.revoked), (std::pair<std::int64_t, std::int64_t>(8, 4 * 14)));
    EXPECT_EQ(std::tuple(fixed.rebalances, fixed.revoked, fixed.moved), std::tuple(0, 0, 0));
    // A static member's partitions wait for its 5 s away, and for its two callbacks.
    EXPECT_NEAR(toSeconds(fixed.recovery), 7, 0.3);
    EXPECT_NEAR(toSeconds(fixed.longestWait), 7, 1);
    EXPECT_LT(fixed.peakUnprocessed, fixed.peakLag);
    EXPECT_EQ(comparison.groups[0].consumers.size(), 8U);
}

} // namespace

} // namespace lab::test
