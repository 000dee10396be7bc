#pragma once

#include "models/evidence/paste/paste.h"

namespace lab {

/// What the pasted text shows, in the JSON form of a run's final state.
std::string toJsonReport(const Paste& paste);

} // namespace lab
