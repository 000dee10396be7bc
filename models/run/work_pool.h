#pragma once

#include <QThreadPool>

#include <memory>

namespace lab {

/// The pool for background work. Qt's global pool is avoided, because Qt paints large areas on it, and the
/// window would have to wait for a free thread.
inline QThreadPool& workPool() {
    static QThreadPool pool;
    return pool;
}

/// The pool starts a task of low priority only when no other is waiting.
enum class PoolPriority {
    Low = -1,
    Usual = 0,
};

/// Releases `thing` on the work pool. Freeing a large run on the GUI thread would freeze the window.
template <typename Thing>
void releaseOnPool(std::shared_ptr<Thing> thing) {
    workPool().start([held = std::move(thing)] {});
}

/// Returns a pointer to the same object that destroys it on the work pool, whichever thread releases it last.
template <typename Thing>
std::shared_ptr<Thing> freedOnPool(std::shared_ptr<Thing> thing) {
    return {thing.get(), [thing](Thing* /*same*/) mutable {
                releaseOnPool(std::move(thing));
            }};
}

} // namespace lab
