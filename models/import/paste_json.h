#pragma once

#include "models/import/paste.h"

namespace lab {

/// What the text itself gives, in the form of a run's final state.
std::string toJsonReport(const Paste& paste);

} // namespace lab
