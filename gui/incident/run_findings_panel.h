#pragma once

#include "gui/incident/finding_cards.h"
#include "models/session/findings_follower.h"

#include <optional>

namespace lab {

/// The brief card beside a run or a watched cluster, and the dialog with all its findings.
class RunFindingsPanel : public FindingCards {
    Q_OBJECT

public:
    RunFindingsPanel();

    void follow(const SharedSnapshot& snapshot);
    /// Shows a paste's findings instead of the run's, until it is called with none.
    void showInstead(std::optional<Findings> findings);

signals:
    void reportRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showAll();

    FindingsFollower* follower_;
    Findings ofRun_;
    std::optional<Findings> instead_;
    bool canRemedy_ = false;
};

} // namespace lab
