#pragma once

#include "gui/views/common/view_page.h"
#include "models/run/snapshot.h"

#include <QWidget>

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;
class QMenu;
class QPlainTextEdit;

namespace lab {

class PipelineStrip;
class SequenceView;

/// The requests between the chosen nodes in the timeline's span, the fields of the selected one, and a
/// consumer's fetch pipeline.
class ProtocolTab : public QWidget, public ViewPage {
    Q_OBJECT

public:
    ProtocolTab();

    void display(const GroupFocus& focus) override;
    void setSpan(Instant first, Instant last) override;
    void setSelectedConsumer(const std::string& name) override;
    /// Takes over which nodes are shown, and which routine requests, such as heartbeats, are shown one by
    /// one.
    void takeChoices(const ChartData& choices) override;
    void giveChoices(ChartData& choices) const override;
    void prepareForStep(const ViewType* view) override;
    void highlight(const QStringList& names) override;

signals:
    /// `request` is empty while the tab is not on view.
    void traceWanted(const std::optional<lab::TraceRequest>& request);
    void consumerSelected(const std::string& name);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// In a narrow tab, the panel of a message's fields appears only once an arrow is selected.
    bool hasRoomForFields() const { return width() >= 1100; }
    TraceRequest request() const;
    QLayout* makeBar();
    void refresh();
    void showConsumers();
    void fillNodesMenu(QMenu& menu);
    void toggleNode(const std::string& name);
    void showFields(const TraceRow& row);

    GroupFocus focus_;
    /// Its nodes are empty until the user has chosen some.
    TraceRequest request_;
    std::string selected_;
    std::string chosenWhileDown_;

    SequenceView* sequence_;
    QPlainTextEdit* fields_;
    QLabel* remark_;
    std::map<Routine, QAction*> unfolding_;
    QCheckBox* hasPipeline_;
    QComboBox* consumers_;
    PipelineStrip* pipeline_;
};

} // namespace lab
