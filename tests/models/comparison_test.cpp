#include "models/assign/quick_chart.h"
#include "models/compare/verdict.h"
#include "models/features/assignment/owner_reason.h"
#include "models/io/errors.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Classroom kKillAt20{.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"};

Comparison compareRoom(const Classroom& room, Duration time, const Variation& variation = {}) {
    return compare(VariantSet(room.scenario(), variation, 0), kStart + time, [](double) {});
}

std::vector<std::array<std::size_t, 3>> movesOf(const GroupComparison& group) {
    std::vector<std::array<std::size_t, 3>> rows;
    rows.reserve(group.outcomes.size());
    for (const RowOutcome& outcome : group.outcomes) {
        rows.push_back({outcome.moved, outcome.revoked, outcome.takenFromSurvivors.size()});
    }
    return rows;
}

TEST(Comparison, CountsWhatEachStrategyMovesAndRevokesAfterAKill) {
    const Comparison comparison = compareRoom(kKillAt20, 90s);
    const GroupComparison& group = comparison.groups.at(0);
    EXPECT_EQ(group.change, "C0 is killed");
    EXPECT_THAT(movesOf(group),
                ElementsAre(ElementsAre(4, 4, 1), ElementsAre(5, 4, 2), ElementsAre(3, 4, 0),
                            ElementsAre(3, 0, 0), ElementsAre(3, 0, 0), ElementsAre(4, 1, 1)));
    // Three partitions go unread from the kill until the session expires at 1:03.
    EXPECT_NEAR(toSeconds(group.outcomes[3].figures->unread), 3 * 43, 0.5);
    EXPECT_THAT(Verdict::of(comparison, group).toStdString(),
                HasSubstr("5 partitions moved with roundrobin"));
}

TEST(Comparison, FollowsACooperativeHandoverThroughBothRounds) {
    const GroupComparison group =
        compareRoom({.consumers = "C0, C1, C2, {name: C3, start: 20s}"}, 40s).groups.at(0);
    EXPECT_EQ(group.change, "C3 joins");
    EXPECT_THAT(movesOf(group)[3], ElementsAre(1, 1, 1));
}

TEST(Comparison, TheFormingOfAGroupIsNoChangeUnderEitherProtocol) {
    const GroupComparison group = compareRoom(kKillAt20, 48s).groups.at(0);
    EXPECT_TRUE(group.change.isEmpty());
    EXPECT_THAT(movesOf(group), testing::Each(ElementsAre(0, 0, 0)));
}

TEST(Comparison, BothProtocolsGetTheScenariosSessionTimeout) {
    for (Classroom room : {Classroom{.config = "session.timeout.ms: 10000"},
                           Classroom{.config = "group.protocol: consumer",
                                     .cluster = "group.consumer.session.timeout.ms: 10000"}}) {
        room.actions = kKillAt20.actions;
        const Comparison comparison = compareRoom(room, 31s);
        EXPECT_THAT(comparison.fairness.toStdString(), HasSubstr("10 s"));
        for (const RowOutcome& outcome : comparison.groups[0].outcomes) {
            EXPECT_EQ(outcome.loads.size(), 2U) << outcome.label.toStdString();
        }
    }
}

TEST(Comparison, AShorterSessionLeavesLessUnread) {
    const auto rows = compareRoom(kKillAt20, 90s, VariationReader::parse("Session.Timeout.ms", "10s， 45000"))
                          .groups[0]
                          .outcomes;
    EXPECT_THAT((std::array{rows.at(0).label, rows.at(1).label}), ElementsAre("10 s", "45 s"));
    EXPECT_NEAR(toSeconds(rows[1].figures->unread - rows[0].figures->unread), 3 * 33, 1);
    EXPECT_LT(rows[0].figures->peakLag, rows[1].figures->peakLag);
}

TEST(Comparison, StaticMembershipSparesARestartTheRebalances) {
    const Classroom room{.actions = "{at: 20s, do: stop, target: C0}, {at: 30s, do: start, target: C0}"};
    EXPECT_THAT(movesOf(compareRoom(room, 60s, VariationReader::parse("static-membership", "")).groups[0]),
                ElementsAre(ElementsAre(4, 7, 4), ElementsAre(0, 0, 0)));
}

TEST(Comparison, RefusesValuesThatCannotBeRun) {
    EXPECT_THROW(VariationReader::parse("session.timeout", "1s, 2s"), InputError);
    EXPECT_THROW(VariationReader::parse("session.timeout.ms", "10s"), InputError);
    EXPECT_THROW(VariationReader::parse("acks", "1, 2"), InputError);
    EXPECT_THROW(compareRoom({}, 1s, VariationReader::parse("group.remote.assignor", "uniform, range")),
                 InputError);
    EXPECT_THROW(compareRoom({}, 1s, VariationReader::parse("session.timeout.ms", "1s, 45s")), InputError);
}

TEST(Comparison, SaysWhyARowNeverFormedItsGroup) {
    const Comparison comparison =
        compareRoom({}, 20s, VariationReader::parse("session.timeout.ms", "5s, 45s"));
    EXPECT_THAT(Verdict::of(comparison, comparison.groups[0]).toStdString(),
                testing::StartsWith("With 5 s, every consumer has exited with INVALID_SESSION_TIMEOUT."));
}

TEST(Comparison, SaysSoIfTheRowsLastChangesDiffer) {
    const Comparison comparison =
        compareRoom({.actions = "{at: 17s, do: kill, target: C0}, {at: 35s, do: start, target: C0}"}, 80s,
                    VariationReader::parse("session.timeout.ms", "10s, 45s"));
    EXPECT_EQ(Verdict::title(comparison, comparison.groups[0]), "What session.timeout.ms changes");
    EXPECT_THAT(Verdict::of(comparison, comparison.groups[0]).toStdString(),
                testing::HasSubstr("C0 joins with 10 s; C0 times out with 45 s"));
}

TEST(Comparison, SaysSoIfAMemberHasExitedUnderSomeStrategiesOnly) {
    const Classroom room{.consumers = "{name: C0, config: {group.instance.id: pod}}, C1",
                         .actions = "{at: 20s, do: kill, target: C0}, {at: 30s, do: start, target: C0}"};
    const Comparison comparison = compareRoom(room, 90s);
    EXPECT_THAT(
        Verdict::of(comparison, comparison.groups[0]).toStdString(),
        testing::AllOf(testing::StartsWith("Exited with an error: 1 member with uniform and server-range"),
                       testing::Not(HasSubstr("waits for heartbeats"))));
}

TEST(Comparison, DoesNotBlameTheSeedWhenAStaticMemberWasReplaced) {
    const Classroom room{.producer = "rate: 20",
                         .consumers = "{name: C0, config: {group.instance.id: pod}}, C1, {name: C2, start: "
                                      "30s, config: {group.instance.id: pod}}"};
    const Comparison comparison = compareRoom(room, 120s);
    EXPECT_THAT(
        Verdict::of(comparison, comparison.groups[0]).toStdString(),
        testing::AllOf(HasSubstr("Lag peaked at"), testing::Not(HasSubstr("No member has come or gone"))));
}

TEST(Comparison, ARecordOfAShareGroupWaitsWhileAFrozenMemberHasItsLock) {
    const Scenario scenario = parse(R"(version: 1
cluster: {kafka: "4.2"}
topics: [{name: jobs, partitions: 1}]
producers: [{name: P0, topic: jobs, rate: 10}]
groups: [{id: test, type: share, topics: [jobs], consumers: [W0, W1]}]
actions: [{at: 20s, do: freeze, target: W0}])");
    const SharedSnapshot run = snapshotOf(scenario, 70s);
    EXPECT_NEAR(toSeconds(RunFigures::of({run, run->groups.data()}, kStart + 20s).longestWait), 30, 1);
}

TEST(Comparison, StopsWhenItsProgressThrows) {
    const auto cancel = [](double) {
        throw std::domain_error("cancelled");
    };
    EXPECT_THROW(compare(VariantSet(kKillAt20.scenario(), {}, 0), kStart + 700h, cancel), std::domain_error);
}

TEST(Progress, IsFirstReportedAtOnceHoweverLongTheRun) {
    World world(kKillAt20.scenario());
    const auto cancel = [](double) {
        throw std::domain_error("cancelled");
    };
    EXPECT_THROW(advanceWithProgress(world, kStart + 700h, cancel), std::domain_error);
    EXPECT_LT(world.now(), kStart + 1s);
}

TEST(QuickChart, AgreesWithTheSimulation) {
    QuickChart chart(AssignRequest::fromOptions("first:7", "3"));
    chart.setFate("C0", QuickChart::Fate::Leaves);
    EXPECT_EQ(movesOf(chart.compare(kafkaAssignors()).groups[0]),
              movesOf(compareRoom(kKillAt20, 90s).groups[0]));
}

TEST(QuickChart, ShowsRangesSkewGrowingWithTheTopics) {
    std::vector<std::size_t> range;
    for (const QuickChart::SkewStep& step :
         QuickChart(AssignRequest::fromOptions("a:4,b:4,c:4,d:4", "3")).skewByTopics()) {
        range.push_back(step.range);
        EXPECT_LE(step.roundRobin, 1U);
    }
    EXPECT_THAT(range, ElementsAre(1, 2, 3, 4));
}

std::string reasonFor(const Classroom& room, Duration time, std::int32_t number) {
    const SharedSnapshot snapshot = room.snapshotAt(time);
    return OwnerReason::of(*snapshot, snapshot->groups[0], {kFirstUserTopic, number}).toStdString();
}

TEST(OwnerReason, GivesEachAssignorsArithmeticWithTheGroupsNumbers) {
    const auto under = [](const char* strategy) {
        return Classroom{.config = QString("partition.assignment.strategy: ") + strategy,
                         .consumers = "C0, C1, C2, {name: C3, start: 20s}"};
    };
    EXPECT_EQ(reasonFor(under("range"), 10s, 3),
              "range takes each topic alone. 7 / 3 = 2, remainder 1, so the first member gets 3. By member "
              "id, the line is C0, C1, C2. C1 is number 2, and has first-3..4.");
    EXPECT_THAT(reasonFor(under("roundrobin"), 10s, 5), HasSubstr("5 % 3 = 2, so it goes to number 3, C2"));
    EXPECT_THAT(reasonFor(under("sticky"), 30s, 0), HasSubstr("C0 had this one already, and keeps it"));
    EXPECT_THAT(reasonFor(under("sticky"), 30s, 6),
                HasSubstr("C0 had 3, which is too many, so this one went to C3"));
    EXPECT_THAT(reasonFor(under("range"), 1s, 0), HasSubstr("No assignor has run"));
}

} // namespace

} // namespace lab::test
