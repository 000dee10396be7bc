#pragma once

namespace lab {

/// What can be done to a process from outside.
enum class ProcessSignal {
    /// The process ends at once, as after kill -9.
    Kill,
    /// The process is asked to shut down cleanly, and may take its time.
    Stop,
    Start,
    /// The process stands still, as in a long garbage collection.
    Freeze,
    Thaw,
};

} // namespace lab
