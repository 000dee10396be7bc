#pragma once

#include <QtGlobal>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#ifdef Q_OS_WIN
#include <processthreadsapi.h>
#endif

namespace lab {

/// Flushes the output, and ends the process without any other clean-up.
///
/// On Windows this is the only safe way out. An ordinary exit first kills the other threads, and then lets
/// the libraries clean up. That can hang if a pool's thread was killed in the middle of its own end.
[[noreturn]] inline void endProcessAtOnce(int status) {
    std::cout.flush();
    std::fflush(nullptr);
#ifdef Q_OS_WIN
    TerminateProcess(GetCurrentProcess(), status);
#endif
    std::_Exit(status);
}

} // namespace lab
