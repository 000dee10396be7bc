#include "gui/cli/interruption.h"

#include <QEventLoop>
#include <QTimer>

#include <atomic>
#include <csignal>

namespace lab {

namespace {

std::atomic<bool> isInterrupted = false;

void handleSignalsWith(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

} // namespace

Interruption::Interruption() {
    isInterrupted = false;
    handleSignalsWith([](int /*signal*/) { isInterrupted = true; });
}

Interruption::~Interruption() {
    handleSignalsWith(SIG_DFL);
}

bool Interruption::isRequested() {
    return isInterrupted;
}

void Interruption::waitUnless(const std::function<bool()>& isDone) const {
    // A signal handler may not call into Qt, so the event loop polls the flag.
    QEventLoop loop;
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &loop, [&] {
        if (isInterrupted || isDone()) {
            loop.quit();
        }
    });
    look.start(std::chrono::milliseconds(50));
    loop.exec();
}

} // namespace lab
