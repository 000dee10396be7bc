#pragma once

#include "gui/cli/source_file.h"

namespace lab {

struct ShellOptions {
    ScenarioOptions scenario;
    std::string at;
    std::string output;
};

/// Runs the commands on standard input. Throws InputError and OutputError.
void runShell(const ShellOptions& options);

} // namespace lab
