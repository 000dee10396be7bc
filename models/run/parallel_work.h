#pragma once

#include "models/run/progress.h"

#include <functional>

namespace lab {

/// Calls `work` with each index below `count`, on a thread pool of its own, and waits for all. `progress` is
/// called on the caller's thread, and cancels the rest if it throws. If any work throws, that of the lowest
/// index is thrown again.
void doInParallel(std::size_t count,
                  const std::function<void(std::size_t index, const Progress& progress)>& work,
                  const Progress& progress);

} // namespace lab
