#pragma once

#include "models/view/chart_data.h"

namespace lab {

/// What the window tells the widget of each tab. A widget overrides what concerns it, and ignores the rest.
class ViewPage {
public:
    /// A text about what the user has selected. It takes the place of the narration.
    struct Note {
        QString heading;
        QString text;
    };

    virtual ~ViewPage() = default;

    /// Called for every snapshot, also while the tab is hidden.
    virtual void display(const GroupFocus& /*focus*/) {}
    virtual void setSelectedConsumer(const std::string& /*name*/) {}
    virtual void setSelectedPartition(const std::optional<PartitionName>& /*partition*/) {}
    /// Gives the time range that the timeline shows.
    virtual void setSpan(Instant /*first*/, Instant /*last*/) {}
    /// Called before the page is given what the new search finds.
    virtual void onSearchChanged() {}
    /// The names of the things that a lesson points at.
    virtual void highlight(const QStringList& /*names*/) {}

    /// Sets the page's own controls from the choices of a lesson's step, or of the window before it was
    /// rebuilt.
    virtual void takeChoices(const ChartData& /*choices*/) {}
    /// Writes the state of the page's own controls into `choices`, so that an export or a slide matches the
    /// page.
    virtual void giveChoices(ChartData& /*choices*/) const {}
    /// Called before a lesson's step shows `view`, which may belong to another tab.
    virtual void prepareForStep(const ViewType* /*view*/) {}

    virtual std::optional<Note> note() const { return std::nullopt; }
    virtual void closeNote() {}
    /// The height in pixels that it needs in large type, so that Present knows what room is left.
    virtual int leastHeight() const { return 480; }
    /// Whether it shows what a message changes only when that has landed, so that the consoles should too.
    virtual bool isInSlowMotion() const { return false; }
};

} // namespace lab
