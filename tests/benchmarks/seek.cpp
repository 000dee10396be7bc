#include "models/session/session.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <iostream>

namespace lab::test {
namespace {

/// From the request until its snapshot is back on this thread.
double millisToSeek(Session& session, Instant time) {
    QElapsedTimer timer;
    timer.start();
    session.seek(time);
    while (!session.isSettled()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Plays an example for an hour, and then jumps about in it.
void measure(const QString& name) {
    constexpr int kSeeks = 200;
    constexpr int kHourInMillis = 3'600'000;
    Session session(example(name));
    millisToSeek(session, kStart + 1h);
    Random random(1, "seeks");
    std::vector<double> times(kSeeks);
    std::ranges::generate(
        times, [&] { return millisToSeek(session, kStart + Duration(random.below(kHourInMillis))); });
    std::ranges::sort(times);
    std::cout << name.toStdString() << ": median " << times[kSeeks / 2] << " ms, worst " << times.back()
              << " ms\n";
}

} // namespace
} // namespace lab::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    lab::test::measure("kill-a-consumer");
    lab::test::measure("kip-848");
}
