#pragma once

#include "gui/views/common/view_definition.h"

namespace lab {

ViewDefinition defineTimelineView();
ViewDefinition defineLagView();
ViewDefinition defineFailoverView();

} // namespace lab
