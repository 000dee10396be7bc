#pragma once

namespace lab {

/// Runs the command that the arguments name, or opens the window, and returns the exit status: 0 for success,
/// 2 for bad input or usage, and 1 for any other failure.
int runCommandLine(int argc, char** argv);

} // namespace lab
