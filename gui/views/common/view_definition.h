#pragma once

#include "gui/chart/chart.h"
#include "gui/views/common/view_host.h"
#include "gui/views/common/view_page.h"

#include <optional>

namespace lab {

/// A tab that has been made. The page is the widget itself, or one inside it.
struct Tab {
    QWidget* widget;
    ViewPage* page;
};

/// A tab that the window can have.
struct TabKind {
    /// It is not translated yet, and its context is "Views".
    const char* title;
    /// Makes the widgets, and connects their signals to the host.
    Tab (*make)(ViewHost& host);
    /// Whether its page is given only what the search has found.
    bool followsSearch = false;
    /// Whether it takes the room of the story panel, and tells its own story.
    bool isWide = false;
};

/// All that the window, export, Present and the command line need to know of one view.
struct ViewDefinition {
    const ViewType* type;
    std::optional<ChartKind> chart;
    std::optional<TabKind> tab;
    /// For a view that has no tab of its own, but is a part of this other view's.
    const ViewType* partOf = nullptr;
    /// Whether it shows only the selected consumer, so that a lesson's step has to select one.
    bool isAboutOneConsumer = false;
};

} // namespace lab
