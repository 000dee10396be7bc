#pragma once

#include "gui/views/common/card_controls.h"
#include "gui/views/common/diagram_view.h"
#include "gui/views/common/view_host.h"
#include "gui/views/flow/flow_diagram.h"

namespace lab {

class SendForm;

/// The Flow diagram with buttons on its cards, and with records that can be followed.
class FlowView : public DiagramView {
    Q_OBJECT

public:
    explicit FlowView(ViewHost& host);

    void display(const GroupFocus& focus) override;
    void giveChoices(ChartData& choices) const override;
    bool isInSlowMotion() const override { return hasMotion_; }
    std::optional<Note> note() const override;
    void closeNote() override;

protected:
    QSizeF usualSize(qreal width) const override;
    QSizeF arrange(QSizeF room) override;
    void paintDiagram(Canvas& canvas) const override;
    QString toolTipAt(QPointF point) const override;
    QString emptyMessage() const override;
    void onNoDiagram() override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QPushButton* makeButton(const QString& text, const std::function<void()>& onClick);
    /// An empty area hides the button.
    void place(QPushButton* button, const QRect& pixels) const;
    void placeConsumerControls();
    void placeSendButtons();
    void placeAddButtons();
    void showSendForm(std::size_t producer);
    const std::optional<RecordAddress>& followed() const;

    ViewHost& host_;
    bool hasMotion_;
    std::optional<FlowDiagram> diagram_;
    CardControls* controls_;
    std::vector<QPushButton*> sendButtons_;
    // Each of these stands where the scenario still lacks something.
    QPushButton* addTopic_;
    QPushButton* addProducer_;
    QPushButton* addGroup_;
    QPushButton* addConsumer_;
    /// Null until it is first asked for.
    SendForm* sendForm_ = nullptr;
};

} // namespace lab
