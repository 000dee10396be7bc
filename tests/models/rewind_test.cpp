#include "models/features/offsets/offsets_csv.h"
#include "models/features/protocol/lifelines.h"
#include "models/features/protocol/message_text.h"
#include "models/features/protocol/protocol_csv.h"
#include "models/features/timeline/timeline_csv.h"
#include "models/report/story_report.h"
#include "models/scenario/edits.h"
#include "models/session/session.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;

/// Everything that the views show of a snapshot, as text to compare.
QString picture(const Snapshot& snapshot) {
    return StoryReport::of(snapshot) + toText(snapshot.events.size()) +
           offsetsCsv(snapshot, snapshot.groups) + timelineCsv(snapshot, snapshot.groups) +
           lagCsv(snapshot, snapshot.groups);
}

Action randomSignal(Random& random) {
    const std::string target = std::array{"C0", "C1", "C2", "P0", "broker-0", "broker-1"}[random.below(6)];
    return Signal{static_cast<ProcessSignal>(random.below(5)), target};
}

Scenario eventfulScenario(Random& random, bool isClassic) {
    Scenario scenario =
        Classroom{.producer = "rate: 5", .config = isClassic ? "" : "group.protocol: consumer"}.scenario();
    for (int count = 0; count < 12; ++count) {
        addAction(scenario, kStart + Duration(random.below(200'000)), randomSignal(random));
    }
    return scenario;
}

const Snapshot& seekTo(Session& session, Instant time) {
    session.seek(time);
    EXPECT_TRUE(QTest::qWaitFor([&] { return session.isSettled(); }, 60'000));
    return *session.snapshot();
}

void forkWith(Session& session, const Action& action) {
    Scenario scenario = session.scenario();
    addAction(scenario, session.time(), action);
    session.switchTo(session.branch().forkedAt(session.time(), scenario));
}

TEST(Rewind, ActionsTakenOneByOneInOneMomentGiveTheStoryOfAReplay) {
    Session session(Classroom().scenario(), nullptr);
    seekTo(session, kStart + 20s);
    for (const ProcessSignal signal : {ProcessSignal::Stop, ProcessSignal::Kill, ProcessSignal::Start,
                                       ProcessSignal::Kill, ProcessSignal::Start}) {
        forkWith(session, Signal{signal, "C0"});
        seekTo(session, session.time());
    }
    EXPECT_EQ(picture(seekTo(session, kStart + 80s)), picture(*snapshotOf(session.scenario(), 80s)));
}

TEST(Rewind, ASeekGivesExactlyTheStateOfAStraightRun) {
    Random random(1, "seeks");
    for (int round = 0; round < 4; ++round) {
        const Scenario scenario = eventfulScenario(random, round % 2 == 0);
        // The budget is small, so that checkpoints thin out on the way.
        Session session(scenario, nullptr, 1500);
        for (int seek = 0; seek < 12; ++seek) {
            const Duration time(random.below(240'000));
            ASSERT_EQ(picture(seekTo(session, kStart + time)), picture(*snapshotOf(scenario, time)))
                << "round " << round << " at " << time.count();
        }
    }
}

TEST(Rewind, AForkLeavesItsPastUnchangedAndItsFutureAsAStraightRun) {
    Random random(2, "forks");
    for (int round = 0; round < 6; ++round) {
        Session session(eventfulScenario(random, round % 2 == 0));
        const Instant fork = kStart + Duration(1 + random.below(150'000));
        const QString past = picture(seekTo(session, fork - 1ms));
        const QString future = picture(seekTo(session, kStart + 200s));
        seekTo(session, fork);
        forkWith(session, randomSignal(random));

        EXPECT_EQ(picture(seekTo(session, kStart + 200s)), picture(*snapshotOf(session.scenario(), 200s)))
            << "round " << round;
        EXPECT_EQ(picture(seekTo(session, fork - 1ms)), past) << "round " << round;
        session.switchTo(session.branch().swappedWithGhost());
        EXPECT_EQ(picture(seekTo(session, kStart + 200s)), future) << "round " << round;
    }
}

TEST(Rewind, AForkDropsTheActionsThatWerePlayedAfterItAndKeepsThoseNeverReached) {
    Session session(
        Classroom{.actions = "{at: 20s, do: kill, target: C0}, {at: 80s, do: kill, target: C1}"}.scenario());
    seekTo(session, kStart + 30s);
    seekTo(session, kStart + 10s);
    forkWith(session, Signal{ProcessSignal::Stop, "C0"});
    EXPECT_THAT(session.scenario().actions,
                ElementsAre(TimedAction{kStart + 10s, Signal{ProcessSignal::Stop, "C0"}},
                            TimedAction{kStart + 80s, Signal{ProcessSignal::Kill, "C1"}}));
    EXPECT_EQ(session.branch().ghost->frontier->now, kStart + 30s);
}

TEST(Rewind, AForkLeavesLaterArrivalsToTheGhostUnlessItNamesThem) {
    Session session(
        Classroom{.consumers = "C0, {name: C1, start: 20s}, {name: C2, start: 20s}, {name: C3, start: 80s}"}
            .scenario());
    seekTo(session, kStart + 30s);
    seekTo(session, kStart + 10s);
    forkWith(session, Signal{ProcessSignal::Start, "C2"});
    EXPECT_THAT(seekTo(session, kStart + 30s).groups[0].consumerNames(), ElementsAre("C0", "C2", "C3"));
    EXPECT_EQ(session.branch().ghost->frontier->groups[0].consumers.size(), 4U);
}

TEST(Rewind, CheckpointsStayFewAndNeverFarBehind) {
    const auto scenario = std::make_shared<const Scenario>(Classroom().scenario());
    lab::Run run(scenario);
    Checkpoints checkpoints;
    checkpoints.adopt(scenario);
    while (run.now() < kStart + 1h) {
        run.advanceTo(run.now() + 1s);
        checkpoints.offer(run);
    }
    EXPECT_LE(checkpoints.size(), 64U);
    for (Instant time = kStart + 2min; time < kStart + 1h; time += 7s) {
        ASSERT_LE(time - checkpoints.latestAt(time)->now(), 90s);
    }
}

TEST(Rewind, StepsBackFromEventToEvent) {
    Session session(Classroom{.actions = "{at: 20s, do: kill, target: C0}"}.scenario());
    seekTo(session, kStart + 30s);
    session.stepToPreviousEvent(EventFilter::Trouble);
    EXPECT_EQ(seekTo(session, session.time()).now, kStart + 20s);
    session.stepToPreviousEvent(EventFilter::Trouble);
    EXPECT_EQ(session.time(), kStart);
}

QStringList labelsOf(const Trace& trace, const Names& names) {
    QStringList labels;
    for (const TraceRow& row : trace.rows) {
        labels << (row.message ? MessageText::of(*row.message, names).label() : "fold");
    }
    return labels;
}

TEST(Trace, FoldsRoutineButShowsTheHeartbeatThatBringsNews) {
    const Classroom room{.actions = "{at: 20s, do: stop, target: C0}"};
    const auto trace = traceOf(room.scenario(), World(room.scenario()).names(),
                               {kStart + 10s, kStart + 25s, {"C1", "broker-0"}}, [](double) {});
    QStringList labels = labelsOf(*trace, room.runTo(0s).names());
    EXPECT_EQ(labels.first(3), (QStringList{"fold", "Heartbeat", "Heartbeat: REBALANCE_IN_PROGRESS"}));
    EXPECT_THAT(labels, testing::Contains("SyncGroup: first-0..3"));
    EXPECT_EQ(trace->rows[0].folded[static_cast<std::size_t>(Routine::Heartbeat)], 3);
}

TEST(Trace, IsTheSameFromACheckpointAsFromTheStart) {
    const Scenario scenario =
        Classroom{.producer = "rate: 2", .actions = "{at: 20s, do: kill, target: C0}"}.scenario();
    const TraceRequest request{
        kStart + 55s, kStart + 70s, {"C1", "C2", "broker-0"}, {Routine::Heartbeat, Routine::Fetch}};
    Session session(scenario);
    seekTo(session, kStart + 90s);
    session.watchTrace(request);
    seekTo(session, kStart + 60s);
    const Snapshot& snapshot = seekTo(session, kStart + 80s);
    EXPECT_GT(snapshot.trace->rows.size(), 50U);
    EXPECT_EQ(traceCsv(*snapshot.trace, *snapshot.names),
              traceCsv(*traceOf(scenario, *snapshot.names, request, [](double) {}), *snapshot.names));
}

} // namespace

} // namespace lab::test
