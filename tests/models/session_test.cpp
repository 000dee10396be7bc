#include "models/live/live_run.h"
#include "models/report/story_report.h"
#include "models/run/progress.h"
#include "models/run/work_pool.h"
#include "models/scenario/edits.h"
#include "models/scenario/scenario_file.h"
#include "models/session/session.h"
#include "models/story/event_list_model.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>
#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

class SessionTest : public testing::Test {
protected:
    const Snapshot& settled() {
        EXPECT_TRUE(QTest::qWaitFor([this] { return session.isSettled(); }, 60'000));
        return *session.snapshot();
    }

    void killAt20Seconds() {
        session.seek(kStart + 20s);
        settled();
        Scenario scenario = session.scenario();
        addAction(scenario, session.time(), Signal{ProcessSignal::Kill, "C0"});
        session.change(scenario);
    }

    Session session{Classroom{.producer = "rate: 10"}.scenario()};
};

TEST_F(SessionTest, ARecordsStoryEndsWhenANewLeaderHasAnotherAtItsOffset) {
    session.open(
        ScenarioFile::load(sourcePath("resources/scenarios/lose-records-with-acks-1.yaml")).scenario);
    session.setPlaying(false);
    session.followRecord(RecordAddress{{"first", 0}, 38});
    session.seek(kStart + 21s);
    ASSERT_TRUE(settled().journey);
    const LeaderEpoch lostEpoch = settled().journey->epoch;
    session.seek(kStart + 45s);
    ASSERT_TRUE(settled().journey);
    EXPECT_GT(settled().journey->epoch, lostEpoch);
}

constexpr Instant kBusyMoment = kStart + 1s;
/// So many that even a fast machine gets through only a small part of them before it is stopped.
constexpr std::size_t kBusyRestarts = 250'000;

/// One moment that takes long to work through, as the only broker restarts again and again in it.
Scenario withABusyMoment() {
    Scenario scenario =
        parse("{version: 1, cluster: {brokers: 1}, topics: [{name: first, partitions: 10000}]}");
    for (std::size_t restart = 0; restart < kBusyRestarts; ++restart) {
        scenario.actions.push_back({kBusyMoment, Signal{ProcessSignal::Kill, "broker-0"}});
        scenario.actions.push_back({kBusyMoment, Signal{ProcessSignal::Start, "broker-0"}});
    }
    return scenario;
}

TEST(BusyMoment, StopShowsTheRunAsFarAsItHasCome) {
    Session session(withABusyMoment());
    session.seek(kBusyMoment - 1ms);
    ASSERT_TRUE(QTest::qWaitFor([&] { return session.isSettled(); }, 60'000));
    const QSignalSpy progress(&session, &Session::progressed);
    session.seek(kBusyMoment);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !progress.isEmpty(); }, 60'000));
    // The window shows its Stop button only while the progress is below 1.
    EXPECT_LT(progress.front().front().toDouble(), 1);
    session.stopReplay();
    ASSERT_TRUE(QTest::qWaitFor([&] { return session.isSettled(); }, 60'000));
    EXPECT_EQ(session.time(), kBusyMoment);
    EXPECT_LT(session.snapshot()->events.size(), kBusyRestarts);
}

TEST(BusyMoment, ASessionThatIsClosedLeavesNoWorkBehind) {
    {
        Session session(withABusyMoment());
        session.seek(kBusyMoment - 1ms);
        ASSERT_TRUE(QTest::qWaitFor([&] { return session.isSettled(); }, 60'000));
        const QSignalSpy progress(&session, &Session::progressed);
        session.seek(kStart + 60s);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !progress.isEmpty(); }, 60'000));
    }
    EXPECT_TRUE(workPool().waitForDone(60'000));
}

TEST(BusyMoment, ALiveRunGivesUpWhenItIsToStop) {
    LiveRun live(withABusyMoment(), {.start = kBusyMoment, .end = kBusyMoment, .isStopWanted = [&live] {
                                         return live.world().now() == kBusyMoment;
                                     }});
    const auto serve = [&live] {
        while (!live.isOver()) {
            live.catchUp();
        }
    };
    EXPECT_THAT(serve,
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("still busy with 0:01.0")));
}

TEST(BusyMoment, ProgressIsReportedInsideIt) {
    lab::Run run(std::make_shared<const Scenario>(withABusyMoment()));
    const Progress cancelInside = [&run](double /*fraction*/) {
        if (run.now() == kBusyMoment) {
            throw std::runtime_error("cancelled");
        }
    };
    EXPECT_THROW(advanceWithProgress(run, kBusyMoment, cancelInside), std::runtime_error);
    EXPECT_EQ(run.world().nextActivity(), kBusyMoment);
}

TEST(BusyMoment, ItsRecordingCanBeInterruptedToo) {
    lab::Run run(
        std::make_shared<const Scenario>(Classroom{.actions = "{at: 1s, do: kill, target: C0}"}.scenario()));
    const StepHook cancelWhenOnlyRecordingIsLeft = [&run] {
        if (run.now() == kBusyMoment && run.world().nextActivity() > kBusyMoment) {
            throw std::runtime_error("cancelled");
        }
    };
    EXPECT_THROW(run.advanceTo(kBusyMoment, cancelWhenOnlyRecordingIsLeft), std::runtime_error);
    run.advanceTo(kStart + 2s);
    ASSERT_EQ(run.clusterHistory().failures.size(), 1U);
    EXPECT_EQ(run.clusterHistory().failures[0].at, kBusyMoment);
}

TEST(InterruptedRun, CanBeShownAtEveryStepAndGoesOnUnchanged) {
    const Classroom classroom{.producer = "rate: 5",
                              .actions =
                                  "{at: 4s, do: add-partitions, topic: first, partitions: 9}, "
                                  "{at: 5s, do: kill, target: broker-0}, {at: 6s, do: stop, target: C0}"};
    lab::Run run(std::make_shared<const Scenario>(classroom.scenario()));
    int calls = 0;
    const StepHook interruptEachStepOnce = [&calls] {
        if (++calls % 2 == 1) {
            throw std::runtime_error("interrupted");
        }
    };
    for (bool hasArrived = false; !hasArrived;) {
        try {
            run.advanceTo(kStart + 20s, interruptEachStepOnce);
            hasArrived = true;
        } catch (const std::runtime_error&) {
            ASSERT_EQ(takeSnapshot(run)->now, run.now());
        }
    }
    EXPECT_EQ(StoryReport::of(*takeSnapshot(run)), StoryReport::of(*classroom.snapshotAt(20s)));
}

TEST_F(SessionTest, AFailureOfTheEngineIsAMessageAndTheSessionGoesOn) {
    QString notice;
    QObject::connect(&session, &Session::noticed, [&](const QString& message) { notice = message; });
    const Scenario sound = session.scenario();
    Scenario broken = sound;
    broken.setup.cluster.config["num.partitions"] = "no number";
    session.change(broken);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !notice.isEmpty(); }));
    EXPECT_TRUE(notice.startsWith("The run has failed"));
    session.change(sound);
    EXPECT_EQ(*settled().scenario, sound);
}

TEST_F(SessionTest, AnActionContinuesTheRunAndMatchesAReplay) {
    settled();
    const SharedSnapshot first = session.snapshot();
    killAt20Seconds();
    session.seek(kStart + 90s);
    const Classroom replay{.producer = "rate: 10", .actions = "{at: 20s, do: kill, target: C0}"};
    EXPECT_EQ(StoryReport::of(settled()), StoryReport::of(*replay.snapshotAt(90s)));
    // A world that was built again would have names of its own.
    EXPECT_EQ(session.snapshot()->names, first->names);
}

TEST_F(SessionTest, AnotherStrategyReplaysTheActionsAndStaysAtTheMoment) {
    killAt20Seconds();
    session.seek(kStart + 70s);
    Scenario scenario = session.scenario();
    setStrategy(scenario, scenario.setup.groups[0], *findAssignor("roundrobin"));
    session.change(scenario);
    const Snapshot& snapshot = settled();
    EXPECT_EQ(snapshot.now, kStart + 70s);
    EXPECT_EQ(Words::partitionList(snapshot.groups[0].partitionsOf(2), *snapshot.names),
              "first-1, first-3, first-5");
}

TEST_F(SessionTest, NextEventSkipsCommitsUnlessAskedForThem) {
    killAt20Seconds();
    session.stepToNextEvent(EventFilter::Commits);
    EXPECT_NEAR(toSeconds(settled().now), 21, 0.1);
    session.stepToNextEvent(EventFilter::KeyEvents);
    EXPECT_NEAR(toSeconds(settled().now), 63, 0.1);
    EXPECT_EQ(session.time(), session.snapshot()->now);
}

TEST_F(SessionTest, NextEventStaysPutIfNothingIsComing) {
    const QSignalSpy notices(&session, &Session::noticed);
    session.seek(kStart + 20s);
    session.stepToNextEvent(EventFilter::KeyEvents);
    EXPECT_EQ(settled().now, kStart + 20s);
    EXPECT_EQ(notices.size(), 1);
}

TEST_F(SessionTest, TheEventListFollowsItsFilters) {
    EventListModel list;
    QObject::connect(&session, &Session::snapshotChanged, &list, [&](const SharedSnapshot& snapshot) {
        list.display({snapshot, &snapshot->groups.front()}, snapshot->now);
    });
    killAt20Seconds();
    settled();
    EXPECT_EQ(list.index(0).data().toString(), "C0 killed");
    list.setFilter(EventFilter::Commits, "c1");
    EXPECT_EQ(list.rowCount(), 2);
    session.seek(kStart + 12s);
    settled();
    EXPECT_EQ(list.rowCount(), 1);
}

} // namespace
} // namespace lab::test
