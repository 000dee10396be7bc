#include "models/items/event_list_model.h"
#include "models/report/story_report.h"
#include "models/scenario/edits.h"
#include "models/session/session.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>
#include <QTest>
#include <gtest/gtest.h>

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
        addAction(scenario, session.time(), Signal{Verb::Kill, "C0"});
        session.change(scenario);
    }

    Session session{Classroom{.producer = "rate: 10"}.scenario()};
};

TEST_F(SessionTest, AFailureOfTheEngineIsAMessageAndTheSessionGoesOn) {
    QString notice;
    QObject::connect(&session, &Session::noticed, [&](const QString& message) { notice = message; });
    const Scenario sound = session.scenario();
    Scenario broken = sound;
    addAction(broken, kStart, Signal{Verb::Kill, "nobody"});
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
