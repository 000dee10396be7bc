#pragma once

#include <QThreadPool>

#include <memory>

namespace lab {

/// For all work in the background. Qt paints large areas on its global pool, and would make the window wait
/// for a free thread there.
inline QThreadPool& workPool() {
    static QThreadPool pool;
    return pool;
}

/// Destroys it on the pool. A large run takes longer to free than the window may stand still.
template <typename Thing>
void letGoOnPool(std::shared_ptr<Thing> thing) {
    workPool().start([held = std::move(thing)] {});
}

/// The same thing, which is destroyed on the pool whoever holds it last.
template <typename Thing>
std::shared_ptr<Thing> freedOnPool(std::shared_ptr<Thing> thing) {
    return {thing.get(), [thing](Thing* /*same*/) mutable {
                letGoOnPool(std::move(thing));
            }};
}

} // namespace lab
