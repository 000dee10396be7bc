#pragma once

#include "models/evidence/logs/logged_history.h"

#include <vector>

namespace lab {

/// `histories` has one for each of the logs' groups.
Findings findingsOf(const Logs& logs, const std::vector<LoggedHistory>& histories);

} // namespace lab
