#pragma once

#include "models/shell/program/process_table.h"
#include "models/shell/program/text_files.h"

namespace lab::shell {

/// What all terminals share.
struct Machine {
    TextFiles files;
    ProcessTable processes;
};

} // namespace lab::shell
