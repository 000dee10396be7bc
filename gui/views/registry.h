#pragma once

#include "gui/views/common/view_definition.h"

#include <span>

namespace lab {

/// The registry of views. The tabs, the export dialog, the presentation, handouts and `--help` all follow
/// from it.
class Views {
    Q_DECLARE_TR_FUNCTIONS(Views)

public:
    /// Throws std::logic_error for a row of kViewTypes that has no definition in the registry.
    static const ViewDefinition& definitionOf(const ViewType* type);

    /// Every chart that can be exported.
    static std::span<const ChartKind> charts();
    /// The charts' names on the command line, in the order of charts().
    static QStringList chartNames();
    /// The view's entry in charts(). Throws std::logic_error for a view that has no chart.
    static const ChartKind& chartOf(const ViewType* type);
};

} // namespace lab
