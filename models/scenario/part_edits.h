#pragma once

#include "models/scenario/part.h"

#include <string>

// Removing and renaming a part of a scenario, with everything that names it.

namespace lab {

/// Removes the part with all that depends on it: a group's consumers, a topic's producers and subscriptions,
/// and the actions that name any of them.
void removePart(Scenario& scenario, const Part& part);

/// Updates everything that refers to the part to use its new name.
void renameMentions(Scenario& scenario, const Part& part, const std::string& name);

void removeActionsOfClient(Scenario& scenario, const std::string& name);

} // namespace lab
