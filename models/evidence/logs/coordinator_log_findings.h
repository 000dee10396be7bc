#pragma once

#include "models/evidence/logs/logged_group.h"

namespace lab {

// What logs show about coordinators. Each finding has not occurred unless they show it.

/// It strikes every group.
Finding findMissingOffsetsTopic(const Logs& logs);
Finding findUnavailableCoordinator(const Logs& logs, const LoggedGroup& group);
Finding findCoordinatorMoves(const Logs& logs, const LoggedGroup& group);

} // namespace lab
