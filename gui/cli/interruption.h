#pragma once

#include <functional>

namespace lab {

/// While this object exists, SIGINT and SIGTERM ask the program to finish instead of killing it.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    static bool isRequested();
    /// Runs the event loop until a signal has come, or `isDone` holds.
    void waitUnless(const std::function<bool()>& isDone) const;
};

} // namespace lab
