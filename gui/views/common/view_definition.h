#pragma once

#include "gui/chart/chart.h"
#include "gui/views/common/view_host.h"
#include "gui/views/common/view_page.h"

#include <optional>

namespace lab {

/// What TabKind::make returns. `page` is the widget itself, or a widget inside it.
struct Tab {
    QWidget* widget;
    ViewPage* page;
};

/// A tab that the window can have.
struct TabKind {
    /// The headings under which the window lists its tabs.
    enum class Section {
        Group,
        Cluster,
        Clients,
        Scenario,
    };

    /// How much room the timeline has below the tab, until the user decides otherwise.
    enum class Timeline {
        Usual,
        Low,
        /// It would add nothing.
        Folded,
    };

    /// The tab's title, untranslated. Its translation context is "Views".
    const char* title;
    /// Makes the widgets, and connects their signals to the host.
    Tab (*make)(ViewHost& host);
    Section section = Section::Group;
    Timeline timeline = Timeline::Usual;
    /// Whether its page is given only what the search has found.
    bool followsSearch = false;
    /// Whether the tab needs the window's whole width, so that the story panel is hidden.
    bool isWide = false;
};

/// All that the window, the exports, the presentation and the command line need to know of one view.
struct ViewDefinition {
    const ViewType* type;
    std::optional<ChartKind> chart;
    std::optional<TabKind> tab;
    /// If the view has no tab of its own but appears in the tab of another view, this is the other view.
    const ViewType* partOf = nullptr;
    /// Whether the view shows only the selected consumer, so that a lesson's step has to select one.
    bool isAboutOneConsumer = false;
};

} // namespace lab
