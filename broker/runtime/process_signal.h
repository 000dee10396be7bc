#pragma once

namespace lab {

/// What can be done to a process from outside.
enum class ProcessSignal {
    /// It ends at once, as after kill -9.
    Kill,
    /// It is asked to close, and may take its time.
    Stop,
    Start,
    /// It stands still, as in a long garbage collection.
    Freeze,
    Thaw,
};

} // namespace lab
