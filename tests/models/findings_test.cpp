#include "models/findings/finding_text.h"
#include "models/findings/run_findings.h"
#include "models/lesson/course.h"
#include "models/report/story_report.h"
#include "models/run/run.h"
#include "models/text/words.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QString>
#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

namespace lab::test {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Findings findingsAfter(const Classroom& room, Duration time) {
    return findingsOf(*room.snapshotAt(time));
}

std::vector<std::string> troublesAfter(const Classroom& room, Duration time) {
    return summariesOf(findingsAfter(room, time));
}

TEST(RunFindings, APauseThatHasNotEndedGetsNoLength) {
    const Scenario scenario = parse(R"(version: 1
topics: [{name: orders, partitions: 2}, {name: refunds, partitions: 2}]
producers: [{name: P0, topic: refunds, rate: 10}]
groups: [{id: test, topics: [orders], consumers: [C0, {name: R0, topics: [refunds]}]}]
actions: [{at: 20s, do: kill, target: R0}])");
    const Findings findings = findingsOf(*snapshotOf(scenario, 90s));
    ASSERT_THAT(summariesOf(findings), ElementsAre("session-timeout R0", "unowned-lag"));
    EXPECT_EQ(findings[0].cost.stall, 0s);
}

TEST(RunFindings, AShareGroupThatReadsOnHasNoPause) {
    const Scenario scenario = parse(R"(version: 1
cluster: {kafka: "4.2"}
topics: [{name: jobs, partitions: 1}]
producers: [{name: P0, topic: jobs, rate: 10}]
groups: [{id: test, type: share, topics: [jobs], consumers: [W0, W1]}]
actions: [{at: 20s, do: freeze, target: W0}])");
    const Findings findings = findingsOf(*snapshotOf(scenario, 80s));
    ASSERT_THAT(summariesOf(findings), ElementsAre("session-timeout W0"));
    EXPECT_EQ(findings[0].cost.stall, 0s);
    EXPECT_THAT(FindingText(findings[0]).why().toStdString(), HasSubstr("when the locks run out"));
}

TEST(RunFindings, AHealthyGroupHasNoneAtAnyMoment) {
    for (const char* config :
         {"", "partition.assignment.strategy: cooperative-sticky", "group.protocol: consumer"}) {
        const Classroom room{.producer = "rate: 50, placement: partitioner",
                             .config = config,
                             .consumers = "C0, C1, {name: C2, start: 20s}",
                             .actions = "{at: 40s, do: stop, target: C0}, {at: 45s, do: start, target: C0}",
                             .kafka = "4.2"};
        lab::Run run(std::make_shared<const Scenario>(room.scenario()));
        for (Duration time = 0s; time < 90s; time += 700ms) {
            run.advanceTo(kStart + time);
            EXPECT_THAT(summariesOf(findingsOf(*takeSnapshot(run))), IsEmpty())
                << config << " at " << time.count();
        }
    }
}

TEST(RunFindings, AKillIsPendingUntilTheSessionRunsOutAndThenHasItsCost) {
    const Classroom room{.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"};
    EXPECT_TRUE(findingsAfter(room, 30s).at(0).isPending);
    const SharedSnapshot end = room.snapshotAt(90s);
    const Findings findings = findingsOf(*end);
    ASSERT_THAT(summariesOf(findings), ElementsAre("session-timeout C0"));
    EXPECT_EQ(FindingText(findings[0]).whatHappened(),
              "C0 (group test) ended without leaving the group. The session (45 s) ran out.");
    EXPECT_NEAR(toSeconds(findings[0].cost.stall), 45, 3);
    EXPECT_EQ(findings[0].cost.duplicates, end->groups[0].totals.duplicates);
    EXPECT_EQ(FindingText(findings[0]).otherCause(), "");
}

TEST(RunFindings, TellWhyHeartbeatsStopped) {
    const auto circumstanceOf = [](const QString& actions) {
        return findingsAfter(
                   {.consumers = "{name: C0, config: {group.instance.id: a}}, C1", .actions = actions}, 150s)
            .at(0)
            .circumstance;
    };
    EXPECT_EQ(circumstanceOf("{at: 20s, do: freeze, target: C0}"), Circumstance::Frozen);
    EXPECT_EQ(circumstanceOf("{at: 20s, do: stop, target: C0}"), Circumstance::StaticMemberClosed);
    EXPECT_EQ(circumstanceOf("{at: 20s, do: stop, target: C1}, {at: 25s, do: start, target: C1}, {at: 50s, "
                             "do: cut, target: C1}"),
              Circumstance::CutOff);
}

TEST(RunFindings, AStaticMemberThatPollsTooLateIsNotTakenForDead) {
    const Classroom room{.partitions = 1,
                         .config = "auto.offset.reset: earliest, max.poll.interval.ms: 10000, "
                                   "session.timeout.ms: 10000, group.instance.id: a",
                         .consumers = "{name: C0, processing-time: 100ms}",
                         .actions = "{at: 1s, do: produce, target: P0, count: 500}"};
    EXPECT_THAT(troublesAfter(room, 60s), ElementsAre("poll-timeout C0"));
}

TEST(RunFindings, AMemberThatWaitsInPollBehindItsCommitsIsNotSaidToStayAway) {
    const Classroom room{.producer = "rate: 2",
                         .config = "auto.commit.interval.ms: 0, max.poll.interval.ms: 4000",
                         .consumers = "C0, {name: C1, start: 10s}"};
    const Finding finding = findingsAfter(room, 17s).at(0);
    EXPECT_EQ(FindingText(finding).title(), "A member missed a rebalance");
    EXPECT_EQ(
        FindingText(finding).whatHappened(),
        "C0 (group test) did not answer a rebalance within max.poll.interval.ms (4 s), and was removed.");
}

TEST(RunFindings, ADeadMemberThatARebalanceRemovesIsNotSaidToOutliveItsSession) {
    const Classroom room{.config = "max.poll.interval.ms: 10000",
                         .consumers = "C0, C1, {name: C2, start: 12s}",
                         .actions = "{at: 10s, do: kill, target: C0}"};
    const Finding finding = findingsAfter(room, 40s).at(0);
    EXPECT_EQ(FindingText(finding).whatHappened(),
              "C0 (group test) ended without leaving the group. A rebalance stopped waiting before the "
              "session (45 s) ran out.");
}

TEST(RunFindings, BlameAnotherProcessForATakenInstanceIdOnlyIfThereWasOne) {
    // With a follower cut off, the first join is written but times out, and the member joins again.
    Classroom room{.config = "group.protocol: consumer",
                   .consumers = "{name: C0, start: 2s, config: {group.instance.id: a}}",
                   .actions = "{at: 1s, do: cut, target: broker-1, from: broker-0}",
                   .kafka = "4.2"};
    const auto refusal = [&room] {
        return FindingText(findingsAfter(room, 8s).at(0)).whatHappened();
    };
    EXPECT_EQ(refusal(), "C0 (group test) was shut out, though no other process had its group.instance.id.");
    room.actions = "{at: 3s, do: kill, target: C0}, {at: 4s, do: start, target: C0}";
    EXPECT_EQ(refusal(), "C0 (group test) was shut out, as another process had the same group.instance.id.");
}

TEST(RunFindings, NameEachTroubleOfMembers) {
    EXPECT_THAT(
        troublesAfter({.actions = "{at: 20s, do: rolling-restart, group: test, every: 15s, down: 5s}"}, 80s),
        ElementsAre("member-churn C0 C1 C2"));
    EXPECT_THAT(
        troublesAfter({.config = "group.instance.id: same", .consumers = "C0, {name: C1, start: 20s}"}, 40s),
        ElementsAre("static-fenced C0"));
    EXPECT_THAT(
        troublesAfter(
            {.consumers = "C0, {name: C1, start: 20s, config: {partition.assignment.strategy: roundrobin}}"},
            40s),
        ElementsAre("no-common-assignor C1"));
    EXPECT_EQ(troublesAfter({.partitions = 1,
                             .consumers = "{name: C0, restart-after: 2s}",
                             .actions = "{at: 10s, do: produce, target: P0, poison: true}"},
                            120s)
                  .at(0),
              "crash-loop C0");
    EXPECT_THAT(troublesAfter({.partitions = 2}, 20s), ElementsAre(HasSubstr("idle-members")));
}

TEST(RunFindings, PutACauseBeforeItsSymptoms) {
    const Findings hot = findingsAfter(
        {.partitions = 6, .producer = "rate: 100, keys: 1", .consumers = "{name: C0, processing-time: 20ms}"},
        60s);
    EXPECT_THAT(summariesOf(hot), ElementsAre("hot-partition", "slow-consumer"));
    EXPECT_THAT(hot.at(0).partitions, ElementsAre(PartitionName{"first", 5}));
    EXPECT_THAT(
        troublesAfter(
            {.producer = "rate: 10", .consumers = "C0", .actions = "{at: 20s, do: kill, target: C0}"}, 90s),
        ElementsAre("session-timeout C0", "unowned-lag"));
    EXPECT_THAT(troublesAfter({.producer = "rate: 10",
                               .cluster = "offsets.topic.replication.factor: 1",
                               .actions = "{at: 20s, do: kill, target: coordinator(test)}"},
                              90s),
                ElementsAre("coordinator-unavailable", "under-replicated"));
    EXPECT_THAT(
        troublesAfter({.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: coordinator(test)}"},
                      90s),
        ElementsAre("coordinator-moved", "under-replicated"));
}

TEST(RunFindings, AGroupThatKeepsUpWithoutCommittingIsNotSlow) {
    EXPECT_THAT(troublesAfter({.producer = "rate: 100",
                               .config = "enable.auto.commit: false",
                               .consumers = "{name: C0, commit: never}"},
                              60s),
                IsEmpty());
}

TEST(RunFindings, TellAnOpenTransactionFromItsMarker) {
    Classroom room{
        .partitions = 1,
        .producer = "config: {transactional.id: p}",
        .config = "auto.offset.reset: earliest, isolation.level: read_committed, enable.auto.commit: false",
        .consumers = "C0",
        .actions = "{at: 10s, do: produce, target: P0, count: 5}"};
    EXPECT_THAT(troublesAfter(room, 40s), ElementsAre("open-transaction"));
    // This consumer has processed and committed the records before their marker is written.
    room.config = "auto.offset.reset: earliest, enable.auto.commit: false";
    room.actions += ", {at: 11s, do: commit, target: P0}";
    EXPECT_THAT(troublesAfter(room, 40s), ElementsAre("marker-lag"));
}

TEST(RunFindings, CountLostRecordsAsTheProducersDo) {
    const SharedSnapshot run =
        snapshotOf(example("lose-records-with-acks-1"), example("lose-records-with-acks-1").duration);
    const Findings findings = findingsOf(*run);
    ASSERT_EQ(findings.at(0).cause, Cause::RecordsLost);
    EXPECT_EQ(findings[0].cost.lost, run->producers.at(0).totals.lost);
}

TEST(RunStory, FoldsAStormAndNamesItsCause) {
    const Classroom room{.consumers = "{name: C0, start: 30s}",
                         .cluster = "min.insync.replicas: 3",
                         .actions = "{at: 5s, do: stop, target: broker-1}"};
    const QString story = StoryReport::of(*room.snapshotAt(90s));
    EXPECT_LT(story.count('\n'), 70);
    EXPECT_THAT(story.toStdString(),
                testing::AllOf(HasSubstr("more events like those above, until 1:"),
                               HasSubstr("fewer in-sync replicas than min.insync.replicas"),
                               HasSubstr("Lag: 0")));
}

TEST(FindingText, EveryCauseHasWordsInBothLanguagesAndALesson) {
    for (std::size_t index = 0; index < kCauses.size(); ++index) {
        const Finding finding{.cause = static_cast<Cause>(index), .times = 1};
        EXPECT_THAT(Course::ids(), Contains(toText(kCauses.at(index).lesson)));
        const InLanguage chinese(Language::Chinese);
        const FindingText words(finding);
        EXPECT_TRUE(hasChinese(words.title()) && hasChinese(words.whatHappened()) && hasChinese(words.why()))
            << index;
    }
}

} // namespace

} // namespace lab::test
