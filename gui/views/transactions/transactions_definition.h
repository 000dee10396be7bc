#pragma once

#include "gui/views/common/view_definition.h"

namespace lab {

ViewDefinition defineTransactionsView();

} // namespace lab
