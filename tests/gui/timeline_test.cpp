#include "gui/forms/edit_history.h"
#include "gui/views/timeline/timeline_plot.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/fixtures.h"

#include <QAction>
#include <QComboBox>
#include <QScreen>
#include <QTest>
#include <gmock/gmock.h>

#include <ranges>

namespace lab::test {
namespace {

TEST_F(Window, EventsDoNotOverlapWhenTheirListNarrows) {
    auto* list = named<QListView>(window, "Events");
    const auto row = [list](int number) {
        return list->visualRect(list->model()->index(number, 0));
    };
    // The list delays its layout. This wait is longer than that delay, so that no layout is still pending.
    QTest::qWait(300);
    const int before = row(0).height();

    list->setFixedSize(list->width() / 3, list->height());

    ASSERT_GT(row(0).height(), before);
    EXPECT_TRUE(QTest::qWaitFor([&] { return row(0).bottom() < row(1).top(); }));
}

TEST_F(Window, TheTimelineFollowsThePlayheadAndZooms) {
    auto* timeline = window.findChild<TimelinePlot*>();
    goTo(200s);
    EXPECT_TRUE(timeline->scale().shows(kStart + 200s));
    EXPECT_FALSE(timeline->scale().shows(kStart + 20s));
    timeline->zoom(0.25);
    // A jump puts the playhead in the middle, and 90 s become 360 s around it.
    EXPECT_EQ(timeline->span(), std::pair(kStart + 20s, kStart + 380s));
}

TEST_F(Window, RewindsByDraggingForksAndUndoes) {
    press("Kill C0");
    goTo(80s);
    drag(timeline(), onTimeline(80s, 80), onTimeline(10s, 80));
    EXPECT_NEAR(toSeconds(window.session().time()), 10, 0.2);
    EXPECT_EQ(partitionsOf(0), "first-0..2");

    press("Close C1");
    ASSERT_EQ(window.session().scenario().actions.size(), 1U);
    EXPECT_EQ(window.findChild<TimelinePlot*>()->scene().ghost.snapshot->now, kStart + 80s);
    trigger("Undo");
    EXPECT_EQ(window.session().scenario().actions.at(0).at, kStart + 20s);
    EXPECT_FALSE(window.session().branch().ghost);
    trigger("Redo");
    trigger("Bring back the ghost");
    EXPECT_EQ(window.session().scenario().actions.at(0).at, kStart + 20s);
}

TEST_F(Window, AClickOnAnEventGoesThere) {
    press("Kill C0");
    goTo(40s);
    auto* events = named<QListView>(window, "Events");
    QTest::mouseClick(events->viewport(), Qt::LeftButton, {},
                      events->visualRect(events->model()->index(0, 0)).center());
    EXPECT_EQ(settled().now, kStart + 20s);
}

TEST_F(Window, TheComparisonFollowsThePlayhead) {
    press("Kill C0");
    openTab("Compare");
    const auto says = [this](const char* words) {
        return QTest::qWaitFor(
            [&] { return named<QWidget>(window, "Comparison")->accessibleDescription().contains(words); },
            kLongestWaitMs);
    };
    EXPECT_TRUE(says("C0 is silent"));
    goTo(90s);
    EXPECT_TRUE(says("5 partitions moved with roundrobin"));
}

/// The greatest difference in lightness between two images' pixels. Callers allow a small one, because
/// antialiased edges come out a shade different under another clip region.
int greatestDifference(const QImage& one, const QImage& other) {
    EXPECT_GT(one.width(), 1000);
    int greatest = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            greatest = std::max(greatest, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
        }
    }
    return greatest;
}

/// The window paints only what has changed, which must leave the screen as a whole repaint would.
TEST_F(Window, PlayingLeavesNoStalePixels) {
    // Painting follows a snapshot by a few turns of the event loop, so this is retried. A pixel that the
    // painting misses stays stale, and fails every retry.
    const auto isUpToDate = [this] {
        QTest::qWait(5);
        const QImage played = window.screen()->grabWindow(window.winId()).toImage();
        return greatestDifference(played, window.grab().toImage()) < 24;
    };
    window.session().open(
        Classroom{.producer = "rate: 20",
                  .actions = "{at: 8s, do: kill, target: C0}, {at: 12s, do: kill, target: broker-1}"}
            .scenario());
    for (const char* tab : {"Assignment", "Offsets", "Replicas", "Log", "Data path", "Throughput"}) {
        openTab(tab);
        for (Duration time = 7s; time < 24s; time += 1300ms) {
            goTo(time);
            ASSERT_TRUE(QTest::qWaitFor(isUpToDate, kLongestWaitMs)) << tab << " at " << toSeconds(time);
        }
    }
}

TEST_F(Window, AnEventFarDownItsListGetsItsTrueHeightWhenItComesIntoView) {
    auto* list = named<QListView>(window, "Events");
    named<QComboBox>(window, "Kind of events")->setCurrentText("All events");
    window.session().seek(kStart + 200s);
    ASSERT_TRUE(QTest::qWaitFor([list] { return list->model()->rowCount() > 80; }));
    list->setFixedSize(list->width() / 2, 600);
    const auto row = [list](int number) {
        return list->visualRect(list->model()->index(number, 0));
    };
    const int last = list->model()->rowCount() - 1;
    const auto span = [&] {
        return row(last).top() - row(last - 5).top();
    };
    list->doItemsLayout();
    const int guessed = span();

    // A row's place comes from the list's layout, and its height from the delegate.
    const auto rowsAreFlush = [&] {
        list->scrollToBottom();
        return span() != guessed && std::ranges::all_of(std::views::iota(last - 5, last), [&](int number) {
                   return row(number).bottom() + 1 == row(number + 1).top();
               });
    };
    EXPECT_TRUE(QTest::qWaitFor(rowsAreFlush));
}

TEST_F(Window, NewEventsLeaveTheOneThatIsBeingReadInItsPlace) {
    auto* list = named<QListView>(window, "Events");
    named<QComboBox>(window, "Kind of events")->setCurrentText("All events");
    window.session().seek(kStart + 60s);
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.session().isSettled(); }));
    list->scrollTo(list->model()->index(15, 0), QAbstractItemView::PositionAtTop);
    const QPersistentModelIndex read = list->indexAt({});

    window.session().seek(kStart + 80s);

    ASSERT_TRUE(QTest::qWaitFor([&read] { return read.row() > 20; }));
    EXPECT_EQ(list->indexAt({}), read);
}

} // namespace
} // namespace lab::test
