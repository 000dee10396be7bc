#pragma once

#include <QThreadPool>

namespace lab {

/// Destroys them on the pool. A large run takes longer to free than the window may stand still.
template <typename... Things>
void letGoOnPool(Things... things) {
    QThreadPool::globalInstance()->start([... held = std::move(things)] {});
}

} // namespace lab
