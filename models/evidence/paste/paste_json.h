#pragma once

#include "models/evidence/paste/paste.h"

namespace lab {

/// What the text itself gives, in the form of a run's final state.
std::string toJsonReport(const Paste& paste);

} // namespace lab
