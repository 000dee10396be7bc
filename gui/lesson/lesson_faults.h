#pragma once

#include "models/lesson/playthrough.h"

namespace lab {

/// The playthrough's faults, and the highlights that name nothing in their step's chart.
std::vector<Diagnostic> faultsOf(const Playthrough& playthrough);

} // namespace lab
