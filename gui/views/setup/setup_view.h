#pragma once

#include "gui/forms/scenario_editor.h"
#include "gui/views/common/view_page.h"

#include <QWidget>

#include <vector>

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace lab {

/// Lists the parts of the scenario, with buttons that add, change and remove them.
class SetupView : public QWidget, public ViewPage {
    Q_OBJECT

public:
    explicit SetupView(ScenarioEditor& editor);

    void setScenario(std::shared_ptr<const Scenario> scenario);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QLayout* makeButtons();
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const Part& part, const QString& name,
                            const QStringList& facts, const Config& config);
    void addProducer(const ProducerSpec& producer);
    void addGroup(const GroupSpec& group);
    void addActions(const std::vector<TimedAction>& actions);
    static QString describeTopics(const std::vector<std::string>& topics);
    Part selectedPart() const;
    void enableButtons();

    ScenarioEditor& editor_;
    /// A scenario that the tree does not show yet, as it is filled only while visible. Null otherwise.
    std::shared_ptr<const Scenario> pendingScenario_;
    QTreeWidget* tree_;
    std::vector<Part> parts_;
    /// The lab cannot reset the offsets of these.
    std::vector<std::string> shareGroups_;
    QPushButton* change_;
    QPushButton* remove_;
};

} // namespace lab
