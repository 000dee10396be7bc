#pragma once

#include "gui/views/common/view_definition.h"

#include <span>

namespace lab {

/// The registry of views. The tabs, the export dialog, Present, handouts and `--help` all follow from it.
class Views {
    Q_DECLARE_TR_FUNCTIONS(Views)

public:
    /// Throws std::logic_error for a row of kViewTypes that has no definition in the registry.
    static const ViewDefinition& definitionOf(const ViewType* type);

    /// Every chart that can be exported.
    static std::span<const ChartKind> charts();
    /// Their names on the command line, in the same order.
    static QStringList chartNames();
    /// One of charts(). Throws std::logic_error for a view that has none.
    static const ChartKind& chartOf(const ViewType* type);
};

} // namespace lab
